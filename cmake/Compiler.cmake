# Language level, warnings and the helper that declares a layer.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Most of the code only wires things together, and gains nothing from the seconds that more optimisation takes. The
# layers with hot loops ask for more.
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_C_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

add_library(breath_options INTERFACE)
target_include_directories(breath_options INTERFACE "${PROJECT_SOURCE_DIR}/src")
# Designated initialisers leave out members on purpose: each has a default. In a unity build, -Wshadow would also flag
# the private names of a file's neighbours.
target_compile_options(breath_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    -Wnon-virtual-dtor -Woverloaded-virtual
    $<$<NOT:$<BOOL:${BREATH_UNITY}>>:-Wshadow>
    $<$<BOOL:${BREATH_WARNINGS_AS_ERRORS}>:-Werror>)

# breath_unity(<target>)
# Compiles the target's sources as one file a folder, so the private names in a folder must all differ.
function(breath_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BREATH_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# breath_layer(<name> [EXCEPT <file>...] [USES <layer>...] [PRIVATE <library>...] [PUBLIC <library>...])
# Declares the static library breath_<name>, from every source file under the current folder.
function(breath_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "EXCEPT;USES;PRIVATE;PUBLIC")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    list(REMOVE_ITEM sources ${arg_EXCEPT})
    add_library(breath_${name} STATIC ${sources})
    list(TRANSFORM arg_USES PREPEND breath_ OUTPUT_VARIABLE layers)
    target_link_libraries(breath_${name} PUBLIC breath_options ${layers} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    breath_unity(breath_${name})
endfunction()
