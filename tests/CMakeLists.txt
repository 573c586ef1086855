find_package(Catch2 REQUIRED)

# Gives a test program its main(), the includes under tests/ and BREATH_SOURCE_DIR.
add_library(breath_test_main STATIC support/catch_main.cpp)
target_include_directories(breath_test_main PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(breath_test_main PUBLIC BREATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(breath_test_main PUBLIC breath_options Catch2::Catch2)
