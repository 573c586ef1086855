# Too long for the tests: ./run bench, ./run monkey and ./run soak each run one.
add_executable(trials frames_trial.cpp memory_trial.cpp monkey_trial.cpp sizes_trial.cpp soak_trial.cpp
    ../game/scenes/monkey_test.cpp)
breath_compile(trials test)
breath_link_first(trials rules journey base engine data scenes)
target_link_libraries(trials PRIVATE breath_players deps::fmt)
