#include "base/version.hpp"

namespace breath {

std::string_view version() {
    return BREATH_VERSION;
}

} // namespace breath
