#pragma once

#include <concepts>
#include <exception>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace breath {

struct Message;

/// What fills one `{name}` placeholder: text, a number or another message.
struct Argument {
    Argument(std::string placeholder, std::string_view text);
    Argument(std::string placeholder, Message nested);
    template <std::integral Integer>
    Argument(std::string placeholder, Integer number) : name(std::move(placeholder)), value(std::to_string(number)) {}

    std::string name;
    std::variant<std::string, std::shared_ptr<const Message>> value;
};

/// Something to tell the user, in no language yet: `Strings` turns it into text.
struct Message {
    std::string key;
    std::vector<Argument> arguments;
};

/// A failure that the user is told about. `what()` gives only the message's key.
class Error : public std::exception {
public:
    explicit Error(Message message);

    const Message& message() const { return *message_; }
    const char* what() const noexcept override;

private:
    std::shared_ptr<const Message> message_; // Shared, so that copying an exception cannot throw.
};

/// A flag, a file or a field holds something that the user can correct.
class InputError : public Error {
public:
    using Error::Error;
};

/// The machine let us down: a full disk, a read-only folder.
class SystemError : public Error {
public:
    using Error::Error;
};

} // namespace breath
