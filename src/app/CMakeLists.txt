breath_layer(app
    SOURCES flags.cpp game.cpp launch.cpp program.cpp puppet.cpp script.cpp
    USES scenes
    PRIVATE deps::sdl)

add_executable(breath-of-fantasy WIN32 main.cpp)
target_link_libraries(breath-of-fantasy PRIVATE breath_app deps::sdl)
add_dependencies(breath-of-fantasy breath_assets)
install(TARGETS breath-of-fantasy)
