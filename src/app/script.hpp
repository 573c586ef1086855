#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <vector>

namespace breath {

class InputDriver;

constexpr std::size_t max_script_lines = 100'000;

/// The lines of an input script, checked and ready to play. docs/scripts.md gives the format.
using Script = std::vector<std::function<void(InputDriver&)>>;

/// Throws an InputError with the line and the cause.
Script read_script(std::istream& input);
Script load_script(const std::filesystem::path& file);

} // namespace breath
