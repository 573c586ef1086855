#include "cli/json_writer.hpp"

#include <ostream>

#include <nlohmann/json.hpp>

namespace breath {

JsonWriter& JsonWriter::begin_object() {
    return open("{", '}');
}

JsonWriter& JsonWriter::begin_array() {
    return open("[", ']');
}

JsonWriter& JsonWriter::end() {
    out_ << closers_.back();
    closers_.pop_back();
    needs_comma_ = true;
    if (closers_.empty()) {
        out_ << '\n';
    }
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    literal("\"");
    out_ << name << "\":";
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
    return literal(nlohmann::json(std::string(value)).dump());
}

JsonWriter& JsonWriter::boolean(bool value) {
    return literal(value ? "true" : "false");
}

JsonWriter& JsonWriter::literal(std::string_view json) {
    if (needs_comma_) {
        out_ << ',';
    }
    out_ << json;
    needs_comma_ = true;
    return *this;
}

JsonWriter& JsonWriter::open(std::string_view opener, char closer) {
    literal(opener);
    closers_ += closer;
    needs_comma_ = false;
    return *this;
}

} // namespace breath
