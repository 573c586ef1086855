#pragma once

#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/loadout_art.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// The creatures, items and children that the player has met.
class AlmanacScene : public GameScene {
public:
    AlmanacScene(Context& context, JourneyStore& journey, const Content& content);

    std::string_view name() const override { return "almanac"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    enum class Chapter { creatures, items, children };
    /// The part of a chapter that fits in the index panel at once.
    struct Section {
        Chapter chapter;
        std::size_t first;
    };
    struct Entry {
        std::string id;
        const Clip* picture;
    };

    std::vector<Control> controls() override;
    void go_back() override { go_to(Screen::journey_setup); }

    Chapter chapter() const { return sections_.at(section_).chapter; }
    /// The entries of the whole chapter, not only of the current section.
    std::vector<Entry> entries() const;
    bool met(const std::string& id) const;
    void draw_creature(Canvas& canvas, const Foe& foe) const;
    void draw_item(Canvas& canvas, const Item& item) const;
    void draw_child(Canvas& canvas, const Teller& child) const;

    JourneyStore& journey_;
    const Content& content_;
    LoadoutArt loadout_art_;
    SharedAtlas tellers_;
    SharedAtlas children_;
    std::vector<SharedAtlas> portraits_;
    Stage stage_;
    std::vector<Section> sections_;
    int& section_;
    /// The entry whose page is open, and its fighter if it is a creature that has been met.
    std::size_t open_ = 0;
    SharedAtlas fighter_;
};

} // namespace breath
