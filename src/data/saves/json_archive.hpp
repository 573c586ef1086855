#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <nlohmann/json_fwd.hpp>

#include "journey/content.hpp"
#include "rules/require.hpp"

namespace breath {

/// `what()` gives the value's path in the document, such as "map.things[2].kind".
class WrongValue : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// A node of a JSON document, which is either written from a variable or read into it. One list of fields serves both
/// saving and loading, so whatever can be written can be read. Throws WrongValue for an invalid value.
class JsonArchive {
public:
    enum class Way { write, read };

    JsonArchive(nlohmann::ordered_json& node, Way way, std::string path = {})
        : node_(node), way_(way), path_(std::move(path)) {}

    /// While writing, the result is valid only until the next member is asked for.
    JsonArchive operator[](std::string_view key) const;

    bool is_writing() const { return way_ == Way::write; }
    /// For a member that may be left out. While writing, there is always one.
    bool has(std::string_view key) const;
    /// Throws WrongValue with this node's path, unless `valid` is true.
    void expect(bool valid) const;

    void number(int& value, int low, int high) const;
    void number(std::int64_t& value, std::int64_t low, std::int64_t high) const;
    void flag(bool& value) const;
    void text(std::string& value) const;
    /// Decimal digits in quotes: many JSON readers round a number above 2^53.
    void seed(std::uint64_t& value) const;

    template <typename Enum>
    void name(Enum& value, std::span<const std::string_view> names) const {
        std::string word{names[static_cast<std::size_t>(value)]};
        text(word);
        const auto found = std::find(names.begin(), names.end(), word);
        expect(found != names.end());
        value = static_cast<Enum>(found - names.begin());
    }

    /// Serializes a content entry as its id.
    template <typename Entry>
    void entry(const Entry*& value, const std::vector<Entry>& entries) const {
        std::string id = value != nullptr ? value->id : "";
        text(id);
        value = find_id(entries, id);
        expect(value != nullptr);
    }

    /// The same for an entry that may be null.
    template <typename Entry>
    void optional_entry(const Entry*& value, const std::vector<Entry>& entries) const {
        if (filled(value != nullptr)) {
            entry(value, entries);
        }
    }

    /// Whether there is something here rather than null. `held` says whether the variable holds anything.
    bool filled(bool held) const;

    template <typename Value, typename Serialize>
    void optional(std::optional<Value>& value, Serialize serialize) const {
        if (filled(value.has_value())) {
            serialize(*this, value ? *value : value.emplace());
        }
    }

    template <typename Value, typename Serialize>
    void list(std::vector<Value>& values, std::size_t max_size, Serialize serialize) const {
        values.resize(length(values.size(), max_size));
        for (std::size_t index = 0; index < values.size(); ++index) {
            serialize(element(index), values[index]);
        }
    }

    /// A list that may be left out, and is then empty.
    template <typename Value, typename Serialize>
    void optional_list(std::string_view key, std::vector<Value>& values, std::size_t max_size,
                       Serialize serialize) const {
        if (has(key)) {
            (*this)[key].list(values, max_size, serialize);
        }
    }

private:
    std::size_t length(std::size_t held, std::size_t max_size) const;
    JsonArchive element(std::size_t index) const;

    nlohmann::ordered_json& node_;
    Way way_;
    std::string path_;
};

} // namespace breath
