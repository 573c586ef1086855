#include "app/program.hpp"
#include "base/process.hpp"

#include <SDL_main.h>

#include <iostream>

int main(int argc, char** argv) {
    breath::borrow_parent_console();
    breath::prepare_output();
    SDL_SetMainReady();
    return breath::run_game(breath::utf8_arguments(argc, argv), std::cout, std::cerr);
}
