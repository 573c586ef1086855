cmake_minimum_required(VERSION 3.22)

project(BreathOfFantasy
    VERSION 0.1.0
    DESCRIPTION "A pixel-art game of dice, magic items and campfire tales"
    LANGUAGES C CXX)

find_package(Catch2 QUIET)
option(BREATH_BUILD_TESTS "Build the tests" ${Catch2_FOUND})
option(BREATH_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(Compiler)
include(Dependencies)
include(Assets)

add_subdirectory(src/base)
add_subdirectory(src/rules)
add_subdirectory(src/data)
add_subdirectory(src/cli)
add_subdirectory(src/engine)
add_subdirectory(src/scenes)
add_subdirectory(src/app)
add_custom_target(programs)
add_dependencies(programs breath-of-fantasy breath-cli)

if(BREATH_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
