#include "base/message.hpp"

namespace breath {

Argument::Argument(std::string placeholder, std::string_view text)
    : name(std::move(placeholder)), value(std::string(text)) {}

Argument::Argument(std::string placeholder, Message nested)
    : name(std::move(placeholder)), value(std::make_shared<const Message>(std::move(nested))) {}

Error::Error(Message message) : message_(std::make_shared<const Message>(std::move(message))) {}

const char* Error::what() const noexcept {
    return message_->key.c_str();
}

} // namespace breath
