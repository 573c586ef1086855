#pragma once

#include <SDL.h>

#include <string>

namespace breath {

/// Sets an environment variable for as long as it lives, so that the tests pass in any order. SDL cannot unset one, so
/// one that was not set is left empty, which SDL and the game take as the same.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        const char* before = SDL_getenv(name);
        before_ = before != nullptr ? before : "";
        set(value);
    }
    ~ScopedVariable() { set(before_); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

    void set(const std::string& value) const { SDL_setenv(name_, value.c_str(), 1); }

private:
    const char* name_;
    std::string before_;
};

} // namespace breath
