find_package(Catch2 REQUIRED)

# The tests spend their time in the code that they test, and their own takes twice as long to optimise.
add_compile_options($<$<CONFIG:Release>:-O0>)

# Gives the includes under tests/, and source_folder().
add_library(breath_test_support STATIC support/source_folder.cpp)
target_include_directories(breath_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(breath_test_support PRIVATE BREATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(breath_test_support PUBLIC breath_base)

add_library(breath_test_main STATIC support/catch_main.cpp)
target_link_libraries(breath_test_main PUBLIC breath_test_support Catch2::Catch2)
# Catch numbers its cases with __COUNTER__, which Clang 22 and later call an extension.
target_compile_options(breath_test_main PUBLIC
    $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-unknown-warning-option -Wno-c2y-extensions>)

# Catch2 3.9 and later shuffle the cases unasked, so they must pass in any order.
set(random_order --order rand --rng-seed time)

file(GLOB core_sources CONFIGURE_DEPENDS base/*.cpp rules/*.cpp journey/*.cpp party/*.cpp data/*.cpp cli/*.cpp)
add_executable(core-tests ${core_sources})
target_link_libraries(core-tests PRIVATE breath_test_main breath_cli deps::json)
breath_unity(core-tests)
add_test(NAME core COMMAND core-tests ${random_order})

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
