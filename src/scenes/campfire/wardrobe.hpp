#pragma once

#include "data/camp/campers.hpp"
#include "engine/graphics/atlas.hpp"

#include <set>

namespace breath {

/// The clips of every look. One atlas holds all clips of the named children, and every look's face and far sprite. The
/// other clips of a mixed look are in its own atlas, which is loaded on first use.
class Wardrobe {
public:
    explicit Wardrobe(AtlasLibrary& library) : library_(library), shared_(library.load("children")) {}

    const Clip& clip(int look, std::string_view name) const {
        const std::string number = std::to_string(look);
        const std::string path = std::string{number}.append("/").append(name);
        if (look < named_look_count || look >= look_count) {
            return atlas_of(look).clip(path);
        }
        return (*mixed_.insert(library_.load(std::string{"crowd/"}.append(number))).first)->clip(path);
    }

    const Clip& face(int look) const { return atlas_of(look).clip(std::to_string(look).append("/face")); }
    const Clip& far_sprite(int look) const { return atlas_of(look).clip(std::to_string(look).append("/far")); }

    /// The clips that all looks share: `stump` and `shadow`.
    const Clip& prop(std::string_view name) const { return shared_->clip(name); }

    /// Frees the other mixed looks' atlases, and with them their clips.
    void keep_only(const std::set<const Atlas*>& worn) {
        std::erase_if(mixed_, [&](const SharedAtlas& atlas) { return !worn.contains(atlas.get()); });
    }

private:
    /// The looks from `look_count` on are the prize draw's grown-ups.
    const Atlas& atlas_of(int look) const {
        if (look >= look_count && !grown_ups_) {
            grown_ups_ = library_.load("grown_ups");
        }
        return look < look_count ? *shared_ : *grown_ups_;
    }

    AtlasLibrary& library_;
    SharedAtlas shared_;
    mutable SharedAtlas grown_ups_;
    mutable std::set<SharedAtlas> mixed_;
};

} // namespace breath
