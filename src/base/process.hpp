#pragma once

#include <string>
#include <string_view>
#include <vector>

// The process's own output and arguments, made alike on every system.
namespace breath {

/// The exit statuses of both programs.
constexpr int exit_done = 0;
constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

/// Lets a Windows program that has no console write to the one it was started from. Redirections stay as they are.
void borrow_parent_console();

/// Makes the output UTF-8 with "\n" line ends, and a closed pipe a failed write rather than a signal.
void prepare_output();

/// The arguments after the program's name, in UTF-8.
std::vector<std::string> utf8_arguments(int count, char** values);

#ifdef _WIN32
std::string to_utf8(std::wstring_view wide);
#endif

} // namespace breath
