# Language level, optimisation and warnings.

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

# Left alone, GCC spends an eighth of its time collecting garbage, to save a sixth of its memory.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=786432>)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_C_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
    if(BREATH_PRECOMPILE)
        # Without these, ccache passes over whatever uses a precompiled header.
        list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros)
        add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    endif()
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
# SDL.h would bring in every intrinsic of the processor, which takes longer to read than the rest of it.
target_compile_definitions(breath_options INTERFACE SDL_DISABLE_IMMINTRIN_H)
