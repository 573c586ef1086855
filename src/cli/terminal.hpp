#pragma once

#include <streambuf>
#include <string>

// Standard input and the terminal, made alike on every system.
namespace breath {

bool input_is_terminal();
bool err_is_terminal();

/// Standard input in large reads: std::cin goes byte by byte on some systems, and loses accents typed on Windows.
/// A failed read throws SystemError, so that it cannot pass for the end of the input.
class StandardInput : public std::streambuf {
protected:
    int_type underflow() override;

private:
    std::string bytes_;
};

} // namespace breath
