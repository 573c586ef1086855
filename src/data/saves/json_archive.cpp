#include "data/saves/json_archive.hpp"

#include <charconv>

#include "data/saves/stored_json.hpp"

namespace breath {

JsonArchive JsonArchive::operator[](std::string_view key) const {
    const std::string member{key};
    std::string path = path_.empty() ? member : path_ + '.' + member;
    if (way_ == Way::read && !node_.contains(member)) {
        throw WrongValue{path};
    }
    return {node_[member], way_, std::move(path)};
}

bool JsonArchive::has(std::string_view key) const {
    expect(way_ == Way::write || node_.is_object());
    return way_ == Way::write || node_.contains(key);
}

void JsonArchive::number(int& value, int low, int high) const {
    std::int64_t wide = value;
    number(wide, low, high);
    value = static_cast<int>(wide);
}

void JsonArchive::number(std::int64_t& value, std::int64_t low, std::int64_t high) const {
    if (way_ == Way::write) {
        node_ = value;
    }
    // Compared as a double, so that no integer can wrap round into the range.
    expect(node_.is_number_integer() && node_.get<double>() >= static_cast<double>(low) &&
           node_.get<double>() <= static_cast<double>(high));
    node_.get_to(value);
}

void JsonArchive::flag(bool& value) const {
    if (way_ == Way::write) {
        node_ = value;
    }
    expect(node_.is_boolean());
    node_.get_to(value);
}

void JsonArchive::text(std::string& value) const {
    if (way_ == Way::write) {
        node_ = value;
    }
    expect(node_.is_string());
    node_.get_to(value);
}

void JsonArchive::seed(std::uint64_t& value) const {
    std::string digits = std::to_string(value);
    text(digits);
    const char* const end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data(), end, value);
    expect(failure == std::errc{} && stop == end);
}

bool JsonArchive::filled(bool held) const {
    return way_ == Way::write ? held : !node_.is_null();
}

void JsonArchive::expect(bool valid) const {
    if (!valid) {
        throw WrongValue{path_};
    }
}

std::size_t JsonArchive::length(std::size_t held, std::size_t max_size) const {
    if (way_ == Way::write) {
        node_ = Json::array_t(held);
    }
    expect(node_.is_array() && node_.size() <= max_size);
    return node_.size();
}

JsonArchive JsonArchive::element(std::size_t index) const {
    return {node_[index], way_, path_ + '[' + std::to_string(index) + ']'};
}

} // namespace breath
