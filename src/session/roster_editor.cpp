#include "session/roster_editor.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace breath {
namespace {

constexpr std::size_t max_undo_steps = 100;
constexpr std::array sample_tokens{7, 4, 9, 12, 5, 8, 3, 6};

} // namespace

Circle sample_circle(const Strings& strings) {
    Circle circle;
    for (int look = 0; look < std::ssize(sample_tokens); ++look) {
        circle.campers.push_back({{strings("campfire.sample." + std::to_string(look)), sample_tokens.at(look)}, look});
    }
    return circle;
}

RosterEditor::~RosterEditor() {
    try {
        save();
    } catch (const std::exception&) {
        // Only running out of memory throws here. The previous save is still intact.
        return;
    }
}

const RosterBook& RosterEditor::book() {
    if (!book_) {
        book_ = store_.load();
    }
    if (book_->circles.empty()) {
        book_->circles.push_back(sample_circle(strings_));
    }
    return *book_;
}

RosterBook& RosterEditor::change() {
    // Each snapshot is a whole copy, so a book too large to save gets only one step of undo.
    const std::size_t remembered = store_.overflowed() ? 1 : max_undo_steps;
    while (history_.size() >= remembered) {
        history_.pop_front();
    }
    history_.push_back({book(), current_});
    unsaved_ = true;
    return *book_;
}

Circle& RosterEditor::edit() {
    Circle& edited = change().circles.at(current_);
    edited.edited = true;
    return edited;
}

void RosterEditor::remove_circle(std::size_t place) {
    std::vector<Circle>& circles = change().circles;
    circles.erase(circles.begin() + static_cast<std::ptrdiff_t>(place));
    if (circles.empty()) {
        circles.push_back({.edited = true});
    }
    current_ = std::min(place < current_ ? current_ - 1 : current_, circles.size() - 1);
}

ListUpdate RosterEditor::load(const Roster& roster, std::string_view title, Loading loading, Random& dealer) {
    ListUpdate update = load_list(change(), roster, title, loading, dealer);
    current_ = update.places.front();
    save();
    return update;
}

bool RosterEditor::undo() {
    if (history_.empty()) {
        return false;
    }
    book_ = std::move(history_.back().book);
    current_ = history_.back().current;
    history_.pop_back();
    unsaved_ = true;
    return true;
}

void RosterEditor::save() {
    if (std::exchange(unsaved_, false)) {
        store_.save(book());
    }
}

} // namespace breath
