# What plays the game for the tests and the trials alike.
file(GLOB players CONFIGURE_DEPENDS *.cpp)
add_library(breath_players STATIC ${players})
target_link_libraries(breath_players PUBLIC breath_test_main breath_app deps::sdl PRIVATE deps::json)
breath_compile(breath_players test)
add_dependencies(breath_players breath_assets)

file(GLOB game_sources CONFIGURE_DEPENDS app/*.cpp engine/*.cpp scenes/*.cpp)
add_executable(game-tests ${game_sources})
target_link_libraries(game-tests PRIVATE breath_players)
breath_compile(game-tests test)
breath_link_first(game-tests rules journey base engine data scenes)
breath_add_tests(game-tests)
