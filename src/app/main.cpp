#include "app/program.hpp"

#include <SDL_main.h>

#include <iostream>

int main(int argc, char** argv) {
    return breath::run_game({argv + 1, argv + argc}, std::cout, std::cerr);
}
