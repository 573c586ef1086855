# What plays the game for the tests and the trials alike.
file(GLOB players CONFIGURE_DEPENDS *.cpp)
add_library(breath_players STATIC ${players})
target_link_libraries(breath_players PUBLIC breath_test_main breath_app deps::sdl PRIVATE deps::json)
breath_unity(breath_players)
add_dependencies(breath_players breath_assets)

file(GLOB game_sources CONFIGURE_DEPENDS app/*.cpp engine/*.cpp scenes/*.cpp)
add_executable(game-tests ${game_sources})
target_link_libraries(game-tests PRIVATE breath_players)
breath_unity(game-tests)
add_test(NAME game COMMAND game-tests ${random_order})
# No test may depend on the fonts of the machine.
set_tests_properties(game PROPERTIES ENVIRONMENT "BREATH_FONTS=${PROJECT_SOURCE_DIR}/assets/fonts")
