find_package(Catch2 REQUIRED)

# Catch numbers its cases with __COUNTER__, which Clang 22 and later call an extension.
add_compile_options("$<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-unknown-warning-option;-Wno-c2y-extensions>")

# The tests spend their time in the code that they test, and their own takes twice as long to optimise.
breath_profile(test OPTIONS -O0 HEADERS ${breath_standard_headers} support/catch.hpp USES Catch2::Catch2)

# breath_link_first(<program> <layer>...)
# The linker keeps the first copy of each template that it meets. Left alone, it would hand the tests' unoptimised
# copies to the layers.
function(breath_link_first program)
    foreach(layer IN LISTS ARGN)
        target_link_options(${program} PRIVATE $<TARGET_OBJECTS:breath_${layer}>)
    endforeach()
endfunction()

# breath_add_tests(<program> [ENVIRONMENT <variable>...])
# Makes each source file of a Catch program a test of its own, named by its path, so that ctest can run them side by
# side. A file with no case fails.
function(breath_add_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ENVIRONMENT")
    # Every save waits for the disk, so the scratch folders are kept in memory.
    if(IS_DIRECTORY /dev/shm AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        list(APPEND arg_ENVIRONMENT TMPDIR=/dev/shm)
    endif()
    get_target_property(sources ${program} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}/tests" OUTPUT_VARIABLE name)
        string(REGEX REPLACE "(_test)?\\.cpp$" "" name "${name}")
        # Catch2 3.9 and later shuffle the cases unasked, so they must pass in any order.
        add_test(NAME ${name} COMMAND ${program} --filenames-as-tags "[#${stem}]~[.]" --order rand --rng-seed time)
        set_tests_properties(${name} PROPERTIES LABELS ${program} ENVIRONMENT "${arg_ENVIRONMENT}")
    endforeach()
endfunction()

# Gives the includes under tests/, and source_folder().
add_library(breath_test_support STATIC support/source_folder.cpp)
target_include_directories(breath_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(breath_test_support PRIVATE BREATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(breath_test_support PUBLIC breath_base)
breath_compile(breath_test_support test)

add_library(breath_test_main STATIC support/catch_main.cpp)
target_link_libraries(breath_test_main PUBLIC breath_test_support Catch2::Catch2 PRIVATE breath_test_profile)

file(GLOB core_sources CONFIGURE_DEPENDS base/*.cpp rules/*.cpp journey/*.cpp party/*.cpp data/*.cpp cli/*.cpp)
add_executable(core-tests ${core_sources})
target_link_libraries(core-tests PRIVATE breath_test_main breath_cli deps::json deps::zip)
breath_compile(core-tests test)
breath_link_first(core-tests rules journey base data cli)
breath_add_tests(core-tests)

add_test(NAME cli-binary
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:breath-cli>" "-DFIXTURES=${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/cli/binary_test.cmake")

add_subdirectory(macos)
if(UNIX)
    add_test(NAME prerequisites COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/packages/prerequisites_test.sh")
endif()

add_test(NAME layers
    COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${PROJECT_SOURCE_DIR}/src" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake")

add_subdirectory(game)
add_subdirectory(trials)
add_subdirectory(fuzz)
