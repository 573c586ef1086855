#include "scenes/common/router.hpp"

#include "base/files.hpp"
#include "scenes/common/context.hpp"

namespace breath {

SceneMaker route_for_drop(const InputEvent& event, const Context& context) {
    const auto* dropped = std::get_if<DroppedFile>(&event);
    if (dropped == nullptr || context.is_visitor()) {
        return nullptr;
    }
    return context.router.roster_import(path_from_utf8(dropped->path));
}

} // namespace breath
