# The helpers that declare our targets, and keep them quick to compile.

# A header that was compiled with other flags cannot be used, so all code gets the few that the libraries ask for.
if(BREATH_PRECOMPILE)
    target_compile_options(breath_options INTERFACE
        $<TARGET_PROPERTY:deps::sdl,INTERFACE_COMPILE_OPTIONS>
        $<TARGET_PROPERTY:Threads::Threads,INTERFACE_COMPILE_OPTIONS>)
endif()

add_custom_target(precompiled-headers)

# breath_profile(<name> [OPTIONS <flag>...] HEADERS <header>... [USES <library>...])
# Declares a way to compile: its flags, and the headers to precompile with them. GCC crashes on a header that was
# precompiled with another -O, so give that flag only here, or to a file with SKIP_PRECOMPILE_HEADERS.
function(breath_profile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS;HEADERS;USES")
    add_library(breath_${name}_profile INTERFACE)
    target_compile_options(breath_${name}_profile INTERFACE ${arg_OPTIONS})
    if(BREATH_PRECOMPILE)
        file(CONFIGURE OUTPUT empty.cpp CONTENT "")
        add_library(breath_${name}_headers OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
        target_link_libraries(breath_${name}_headers PRIVATE breath_options breath_${name}_profile ${arg_USES})
        target_precompile_headers(breath_${name}_headers PRIVATE ${arg_HEADERS})
        add_dependencies(precompiled-headers breath_${name}_headers)
    endif()
endfunction()

set(breath_standard_headers
    <algorithm> <array> <cmath> <cstdint> <functional> <limits> <map> <memory> <numeric> <optional> <set> <span>
    <stdexcept> <string> <string_view> <utility> <variant> <vector>)
# For the rules and the bots, which play thousands of runs.
breath_profile(hot OPTIONS $<$<CONFIG:Release>:-O2> HEADERS ${breath_standard_headers})

list(APPEND breath_standard_headers <chrono> <deque> <filesystem> <fstream> <mutex> <sstream>)
breath_profile(plain HEADERS ${breath_standard_headers})

# breath_compile(<target> <profile>)
# Compiles the target's sources with that profile, as one file a folder. So the private names in a folder must differ.
function(breath_compile target profile)
    target_link_libraries(${target} PRIVATE breath_${profile}_profile)
    if(BREATH_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM breath_${profile}_headers)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BREATH_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# breath_layer(<name> [HOT] [EXCEPT <file>...] [USES <layer>...] [PRIVATE <library>...] [PUBLIC <library>...])
# Declares the static library breath_<name>, from every source file under the current folder. HOT optimises it fully.
function(breath_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "EXCEPT;USES;PRIVATE;PUBLIC")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    list(REMOVE_ITEM sources ${arg_EXCEPT})
    add_library(breath_${name} STATIC ${sources})
    list(TRANSFORM arg_USES PREPEND breath_ OUTPUT_VARIABLE layers)
    target_link_libraries(breath_${name} PUBLIC breath_options ${layers} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_HOT)
        breath_compile(breath_${name} hot)
    else()
        breath_compile(breath_${name} plain)
    endif()
endfunction()
