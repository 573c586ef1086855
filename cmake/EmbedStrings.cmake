# Builds the string tables into the programs, so that they can speak even with no asset folder.
# Included, this file defines the function; the build then runs it as a script to write the source.

# breath_embed_strings(<folder> <output>)
# Keeps <output>, which defines string_files(), up to date with <folder>/LANGUAGE/*.toml.
function(breath_embed_strings folder output)
    file(GLOB tables CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*/*.toml")
    list(TRANSFORM tables PREPEND "${folder}/" OUTPUT_VARIABLE paths)
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DTABLES=${tables}" "-DOUTPUT=${output}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${paths} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding the string tables"
        VERBATIM)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    set(entries "")
    foreach(table IN LISTS TABLES)
        cmake_path(GET table PARENT_PATH language)
        cmake_path(GET table FILENAME name)
        file(READ "${FOLDER}/${table}" bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${bytes}")
        string(APPEND entries "    {\"${language}\", \"${name}\", \"${escaped}\"sv},\n")
    endforeach()
    file(WRITE "${OUTPUT}" "// Written by cmake/EmbedStrings.cmake.
#include \"base/string_files.hpp\"

using namespace std::string_view_literals;

static constexpr breath::StringFile files[] = {
${entries}};

std::span<const breath::StringFile> breath::string_files() {
    return files;
}
")
endif()
