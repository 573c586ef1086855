#include "scenes/common/numbers.hpp"

#include "base/strings.hpp"
#include "engine/geometry.hpp"

namespace breath {

namespace {

std::string with_separators(const Strings& strings, std::string digits) {
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) {
        digits.insert(at, strings("number.thousands"));
    }
    return digits;
}

std::string two_digits(int number) {
    return std::to_string(100 + number % 100).substr(1);
}

} // namespace

std::string grouped(const Strings& strings, std::uint64_t number) {
    const std::string digits = std::to_string(number);
    return digits.size() > 4 ? with_separators(strings, digits) : digits;
}

std::string ungrouped(const Strings& strings, const std::string& text) {
    std::string digits = text;
    std::erase_if(digits, [](char character) { return character < '0' || character > '9'; });
    return !digits.starts_with('0') && with_separators(strings, digits) == text ? digits : text;
}

std::string date_text(const Strings& strings, int date) {
    return strings("history.day",
                   {{"year", date / 10'000}, {"month", two_digits(date / 100)}, {"day", two_digits(date)}});
}

std::string time_text(int time) {
    return two_digits(time / 100) + ':' + two_digits(time);
}

std::string percentage(const Strings& strings, double chance, bool certain) {
    constexpr int whole = 10'000;
    const int exact = nearest(chance * whole);
    if (certain) {
        return strings("options.percent", {{"number", exact / 100}});
    }
    const int shown = std::clamp(exact, 1, whole - 1);
    const std::string bound = exact < shown ? "<" : (exact > shown ? ">" : "");
    const std::string hundredths = std::to_string(100 + shown % 100).substr(1);
    return strings("options.percent",
                   {{"number", bound + std::to_string(shown / 100) + strings("number.decimal") + hundredths}});
}

std::string shortened(const Strings& strings, std::int64_t number) {
    constexpr std::string_view suffixes = "kMGTPE";
    if (number < 10'000) {
        return std::to_string(number);
    }
    std::int64_t tenths = number / 100;
    std::size_t suffix = 0;
    for (; tenths >= 10'000; tenths /= 1'000) {
        ++suffix;
    }
    const std::string fraction = tenths < 1'000 ? strings("number.decimal") + std::to_string(tenths % 10) : "";
    return std::to_string(tenths / 10) + fraction + suffixes.at(suffix);
}

std::string in_full_below(const Strings& strings, std::int64_t number, std::int64_t limit) {
    return number < limit ? grouped(strings, number) : shortened(strings, number);
}

std::string with_sign(const Strings& say, std::int64_t number) {
    return std::string{number < 0 ? "−" : number > 0 ? "+" : ""}.append(grouped(say, std::abs(number)));
}

} // namespace breath
