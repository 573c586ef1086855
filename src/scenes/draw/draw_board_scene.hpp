#pragma once

#include "data/draw/draw_record.hpp"
#include "scenes/campfire/camp_menu_scene.hpp"

namespace breath {

class DrawStore;

/// A board of one draw's winners, with a button that exports it.
class DrawBoardScene : public CampMenuScene {
public:
    void draw(Canvas& canvas) const override;

protected:
    /// `with_absent` also lists those who were drawn and not there.
    DrawBoardScene(Context& context, bool with_absent);

    void show(const DrawRecord& record);
    const DrawRecord& record() const { return record_; }
    /// The bottom row: these buttons, after the export if there is a host. The first is the primary one.
    std::vector<Control> board_controls(std::vector<Control> buttons);
    void go_back() override { go_to(Screen::draw_setup); }

private:
    void draw_card(Canvas& canvas, const DrawRound& round, const Rect& card) const;

    SharedAtlas art_;
    bool with_absent_;
    DrawRecord record_;
    std::vector<DrawRound> listed_;
    int page_ = 0;
};

/// The current draw's winners, for the audience. It keeps the seed out of sight, as more prizes may follow.
class DrawWinnersScene : public DrawBoardScene {
public:
    DrawWinnersScene(Context& context, DrawStore& store);

    std::string_view name() const override { return "draw-winners"; }
    bool is_for_audience() const override { return true; }

private:
    std::vector<Control> controls() override;

    DrawStore& store_;
};

/// Every draw that has been held, for the host.
class DrawHistoryScene : public DrawBoardScene {
public:
    /// `number` must be a draw that the history can find.
    DrawHistoryScene(Context& context, DrawStore& store, int number);

    std::string_view name() const override { return "draw-history"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    /// Turns to the next readable draw, older or newer. Returns false if there is no other.
    bool turn(int step);
    void ask_to_delete();

    DrawStore& store_;
    int number_;
};

} // namespace breath
