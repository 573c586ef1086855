# FreeType, HarfBuzz, SDL_ttf and FriBidi.

switch(ON FT_DISABLE_ BROTLI BZIP2 HARFBUZZ PNG ZLIB)
set(SKIP_INSTALL_ALL ON)
add_subdirectory("${freetype}" freetype EXCLUDE_FROM_ALL)
# FreeType's own copy of zlib would clash with the one that the workbooks need.
target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)
target_link_libraries(freetype PRIVATE ZLIB::ZLIB)

# HarfBuzz is by far the largest library, so it gets only what shapes a TrueType font through FreeType.
add_library(harfbuzz STATIC "${harfbuzz}/src/harfbuzz.cc")
target_compile_definitions(harfbuzz PRIVATE HAVE_FREETYPE HB_TINY HB_NO_OT_FONT HB_NO_PRAGMA_GCC_DIAGNOSTIC)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti)
target_include_directories(harfbuzz SYSTEM PUBLIC "${harfbuzz}/src" "${freetype}/include")
set_target_properties(harfbuzz PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS ON)

# The headers are the same either way, so the DEB's programs only have to be linked again.
if(BREATH_DEBIAN_PACKAGE)
    find_package(Freetype REQUIRED)
    target_link_libraries(harfbuzz INTERFACE ${FREETYPE_LIBRARIES})
else()
    target_link_libraries(harfbuzz INTERFACE $<LINK_ONLY:freetype>)
endif()

add_library(SDL2_ttf STATIC "${sdl_ttf}/SDL_ttf.c")
target_compile_definitions(SDL2_ttf PRIVATE TTF_USE_HARFBUZZ=1)
target_include_directories(SDL2_ttf SYSTEM PUBLIC "${sdl_ttf}")
target_link_libraries(SDL2_ttf PRIVATE harfbuzz SDL2-static)

set(fribidi_sources fribidi fribidi-arabic fribidi-bidi fribidi-bidi-types fribidi-brackets fribidi-joining
    fribidi-joining-types fribidi-mirroring fribidi-run fribidi-shape)
list(TRANSFORM fribidi_sources REPLACE ".+" "${fribidi}/lib/\\0.c")
add_library(fribidi STATIC ${fribidi_sources})
target_compile_definitions(fribidi PUBLIC DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC
    PRIVATE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE)
target_include_directories(fribidi SYSTEM PUBLIC "${fribidi}/lib")

breath_license(FreeType "${freetype}/LICENSE.TXT" "${freetype}/docs/FTL.TXT")
breath_license(HarfBuzz "${harfbuzz}/COPYING")
breath_license(SDL_ttf "${sdl_ttf}/LICENSE.txt")
breath_license(FriBidi "${fribidi}/AUTHORS" "${fribidi}/COPYING")

# The LGPL asks that its source go with the program. Its tests are 19 MB of Unicode's data, and build nothing.
file(GLOB fribidi_files RELATIVE "${fribidi}" "${fribidi}/[!.]*")
list(REMOVE_ITEM fribidi_files test)
execute_process(
    COMMAND "${CMAKE_COMMAND}" -E tar czf "${PROJECT_BINARY_DIR}/licenses/FriBidi-source.tar.gz" ${fribidi_files}
    WORKING_DIRECTORY "${fribidi}" COMMAND_ERROR_IS_FATAL ANY)
