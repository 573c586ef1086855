#pragma once

#include <concepts>
#include <iosfwd>
#include <string>
#include <string_view>

namespace breath {

/// Writes one JSON document on one line as it is produced: a duel of millions of rounds would not fit in memory as a
/// tree. The caller balances each `begin` with an `end`.
class JsonWriter {
public:
    explicit JsonWriter(std::ostream& out) : out_(out) {}

    JsonWriter& begin_object();
    JsonWriter& begin_array();
    /// Closes the innermost object or array. Closing the outermost ends the line.
    JsonWriter& end();

    /// Names the next value. The name must need no escaping.
    JsonWriter& key(std::string_view name);

    JsonWriter& text(std::string_view value);
    JsonWriter& boolean(bool value);
    template <std::integral Integer>
    JsonWriter& integer(Integer value) {
        return literal(std::to_string(value));
    }
    /// A value that is already JSON.
    JsonWriter& literal(std::string_view json);

private:
    JsonWriter& open(std::string_view opener, char closer);

    std::ostream& out_;
    std::string closers_;
    bool needs_comma_ = false;
};

} // namespace breath
