#include "base/process.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>
#endif

namespace breath {

#ifdef _WIN32
namespace {

bool is_open_handle(DWORD standard_handle) {
    return GetFileType(GetStdHandle(standard_handle)) != FILE_TYPE_UNKNOWN;
}

void prepare_stream(std::FILE* stream) {
    const int descriptor = _fileno(stream);
    if (descriptor < 0) {
        return;
    }
    _setmode(descriptor, _O_BINARY);
    // Unbuffered, the runtime may hand the console an accent's two bytes apart, and both show as garbage.
    std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
}

} // namespace

void borrow_parent_console() {
    const bool has_output = is_open_handle(STD_OUTPUT_HANDLE);
    const bool has_errors = is_open_handle(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) {
        return;
    }
    if (!has_output) {
        std::freopen("CONOUT$", "w", stdout);
    }
    if (!has_errors) {
        std::freopen("CONOUT$", "w", stderr);
    }
}

void prepare_output() {
    prepare_stream(stdout);
    prepare_stream(stderr);
    // The code page belongs to the console window, which outlives us.
    static const UINT original_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::cout.flush();
        std::fflush(nullptr);
        SetConsoleOutputCP(original_code_page);
    });
}

std::vector<std::string> utf8_arguments(int count, char** /*values*/) {
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; wide != nullptr && index < count; ++index) {
        arguments.push_back(to_utf8(wide[index]));
    }
    LocalFree(wide);
    return arguments;
}

std::string to_utf8(std::wstring_view wide) {
    // One UTF-16 unit takes at most three bytes.
    std::string text(wide.size() * 3, '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}
#else
void borrow_parent_console() {}

void prepare_output() {
    std::signal(SIGPIPE, SIG_IGN);
}

std::vector<std::string> utf8_arguments(int count, char** values) {
    return {values + (count > 0 ? 1 : 0), values + count};
}
#endif

} // namespace breath
