#pragma once

#include <streambuf>
#include <string>
#include <vector>

// The process's own streams and arguments, made alike on every system.
namespace breath {

/// Makes the output UTF-8 with "\n" line ends, and a closed pipe a failed write rather than a signal.
void prepare_output();

/// The arguments after the program's name, in UTF-8.
std::vector<std::string> utf8_arguments(int count, char** values);

bool input_is_terminal();

/// Standard input in large reads: std::cin goes byte by byte on some systems, and loses accents typed on Windows.
/// A failed read throws SystemError, so that it cannot pass for the end of the input.
class StandardInput : public std::streambuf {
protected:
    int_type underflow() override;

private:
    std::string bytes_;
};

} // namespace breath
