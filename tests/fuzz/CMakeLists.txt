# The readers are built and tested everywhere. Only the sanitize preset links them with libFuzzer.
add_library(breath_readers STATIC readers.cpp)
target_link_libraries(breath_readers PUBLIC breath_test_support breath_app deps::sdl deps::json)
breath_compile(breath_readers test)
target_link_libraries(game-tests PRIVATE breath_readers)

# Compiled in every build, so that the linter knows its flags.
add_library(breath_fuzz_entry OBJECT fuzzer.cpp)
target_link_libraries(breath_fuzz_entry PUBLIC breath_readers)

if(BREATH_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE breath_fuzz_entry -fsanitize=fuzzer)
    foreach(target breath_base breath_data breath_app breath_readers)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endforeach()
endif()
