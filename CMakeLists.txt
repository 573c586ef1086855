cmake_minimum_required(VERSION 3.22)

# A Mac package is universal. CMake reads these two as it meets project().
if(BREATH_STATIC AND CMAKE_HOST_APPLE)
    set(CMAKE_OSX_ARCHITECTURES "arm64;x86_64" CACHE STRING "Processors to build for")
    set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "Oldest macOS to run on")
endif()

project(BreathOfFantasy
    VERSION 0.1.0
    DESCRIPTION "A pixel-art game of dice, magic items and campfire tales"
    LANGUAGES C CXX)

find_package(Catch2 QUIET)
option(BREATH_BUILD_TESTS "Build the tests" ${Catch2_FOUND})
option(BREATH_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(BREATH_UNITY "Compile each folder as one file, which is several times as fast" ON)
# Tried only on Linux. A launcher may stand for another compiler, which could not read the header.
if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(can_precompile ON)
endif()
option(BREATH_PRECOMPILE "Precompile the standard headers and Catch2" ${can_precompile})
option(BREATH_FUZZ "Link the fuzzer with libFuzzer, which needs Clang" OFF)
option(BREATH_STATIC "Build the libraries from source and link them in, as packages do" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Layout)
include(Compiler)
include(Dependencies)
include(Targets)
include(Assets)

add_subdirectory(src/base)
add_subdirectory(src/rules)
add_subdirectory(src/journey)
add_subdirectory(src/party)
add_subdirectory(src/data)
add_subdirectory(src/cli)
add_subdirectory(src/engine)
add_subdirectory(src/session)
add_subdirectory(src/scenes)
add_subdirectory(src/app)
add_custom_target(programs)
add_dependencies(programs breath-of-fantasy breath-cli)
include(Package)

if(BREATH_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(tests/packages EXCLUDE_FROM_ALL)
