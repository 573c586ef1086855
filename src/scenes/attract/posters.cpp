#include "scenes/attract/posters.hpp"

#include "base/calendar.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/layout.hpp"
#include "engine/world/stage.hpp"
#include "scenes/common/context.hpp"
#include "scenes/party/score_table.hpp"
#include "scenes/party/vignette.hpp"
#include "session/score_store.hpp"

#include <array>

namespace breath {
namespace {

constexpr Tiles steps{{5, 48, 156, 260}, 4, 2};
constexpr int step_margin = 11;
constexpr int picture_height = 136;
constexpr Point logo_place{200, 14};
constexpr Point lone_logo_place{320, 30};
constexpr Point rival_place{528, 318};
constexpr Point hero_place{120, 312};
constexpr Rect scores_panel{404, 34, 220, 256};

class Poster : public Scene {
public:
    std::string_view name() const override { return "poster"; }
    void handle(const InputEvent& /*event*/) override {}
    void update(double seconds) override { stage.advance(seconds); }

protected:
    Poster(Context& context, const std::string& backdrop)
        : engine(context.engine), stage(engine.atlases.load(backdrop)) {
        engine.audio.set_music("title");
        engine.audio.set_ambience({});
    }

    Engine& engine;
    Stage stage;
};

class HowToPlay : public Poster {
public:
    explicit HowToPlay(Context& context) : Poster(context, "stage_glade") {
        using enum Vignette::Subject;
        for (const Vignette::Subject subject : {explore, die, tally, campfire}) {
            pictures_.emplace_back(engine, subject);
        }
    }

    void draw(Canvas& canvas) const override {
        stage.draw(canvas);
        draw_ribbon(engine, engine.strings("how_to.name"), {screen.centre().x, 8});
        for (std::size_t step = 0; step < pictures_.size(); ++step) {
            const std::string key = "how_to." + std::to_string(step + 1);
            const Rect inside = steps[step].inset(step_margin);
            const int text_y = inside.y + picture_height + 12;
            canvas.box(engine.kit("panel"), steps[step]);
            pictures_[step].draw({inside.x, inside.y, inside.width, picture_height});
            canvas.text(engine.strings(key + ".name"), {inside.centre().x, text_y},
                        styles::title.centred().within(inside.width));
            canvas.paragraph(engine.strings(key + ".text"), {inside.x, text_y + 21, inside.width, 6 * line_pitch},
                             styles::body.centred());
        }
    }

private:
    std::vector<Vignette> pictures_;
};

class Scores : public Poster {
public:
    explicit Scores(Context& context)
        : Poster(context, "stage_title"), logo_(engine.atlases.load("logo")), hero_(engine.atlases.load("jaci")),
          table_(engine, context.content, context.scores.get(), today()) {
        stage.world().set(stage.add_actor(hero_->clip("victory"), {hero_place}), Shadow{&hero_->clip("shadow")});
    }

    void draw(Canvas& canvas) const override {
        stage.draw(canvas);
        canvas.sprite(logo_->clip("logo"), logo_place);
        table_.draw(scores_panel);
    }

private:
    SharedAtlas logo_;
    SharedAtlas hero_;
    ScoreTable table_;
};

class Title : public Poster {
public:
    explicit Title(Context& context)
        : Poster(context, "stage_title"), logo_(engine.atlases.load("logo")), cast_(engine.atlases.load("title_cast")) {
        stage.world().set(stage.add_actor(cast_->clip("hero"), {hero_place}), Shadow{&cast_->clip("shadow")});
        stage.add_actor(cast_->clip("rival"), {rival_place}, true);
    }

    void draw(Canvas& canvas) const override {
        stage.draw(canvas);
        canvas.sprite(logo_->clip("logo"), lone_logo_place);
    }

private:
    SharedAtlas logo_;
    SharedAtlas cast_;
};

} // namespace

std::unique_ptr<Scene> how_to_play_poster(Context& context) {
    return std::make_unique<HowToPlay>(context);
}

std::unique_ptr<Scene> scores_poster(Context& context) {
    return std::make_unique<Scores>(context);
}

std::unique_ptr<Scene> title_poster(Context& context) {
    return std::make_unique<Title>(context);
}

} // namespace breath
