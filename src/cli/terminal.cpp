#include "cli/terminal.hpp"

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include "base/message.hpp"
#include "base/process.hpp"

namespace breath {
namespace {

constexpr unsigned int chunk_bytes = 65'536;

[[noreturn]] void fail_to_read() {
    throw SystemError({"cli.input_failed"});
}

#ifdef _WIN32
std::string read_console() {
    constexpr DWORD max_units = 8'192;
    constexpr wchar_t control_z = 0x1A;
    std::wstring wide(max_units, L'\0');
    DWORD units = 0;
    if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), wide.data(), max_units, &units, nullptr)) {
        fail_to_read();
    }
    wide.resize(units);
    return wide.starts_with(control_z) ? std::string() : to_utf8(wide);
}

void read_some(std::string& bytes) {
    if (input_is_terminal()) {
        bytes = read_console();
        return;
    }
    bytes.resize(chunk_bytes);
    _setmode(_fileno(stdin), _O_BINARY);
    const int count = _read(_fileno(stdin), bytes.data(), chunk_bytes);
    if (count < 0) {
        fail_to_read();
    }
    bytes.resize(count);
}
#else
void read_some(std::string& bytes) {
    bytes.resize(chunk_bytes);
    ssize_t count = 0;
    do {
        count = read(STDIN_FILENO, bytes.data(), chunk_bytes);
    } while (count < 0 && errno == EINTR);
    if (count < 0) {
        fail_to_read();
    }
    bytes.resize(count);
}
#endif

} // namespace

#ifdef _WIN32
bool input_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

bool err_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}
#else
bool input_is_terminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool err_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}
#endif

StandardInput::int_type StandardInput::underflow() {
    read_some(bytes_);
    setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_.front());
}

} // namespace breath
