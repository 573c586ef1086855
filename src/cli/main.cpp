#include <iostream>

#include "base/process.hpp"
#include "cli/program.hpp"
#include "cli/terminal.hpp"

int main(int argc, char** argv) {
    breath::prepare_output();
    std::ios::sync_with_stdio(false);
    breath::StandardInput standard_input;
    std::istream in(&standard_input);
    return breath::run_cli(breath::utf8_arguments(argc, argv),
                           {in, std::cout, std::cerr, breath::input_is_terminal(), breath::err_is_terminal()});
}
