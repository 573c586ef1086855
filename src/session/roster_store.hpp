#pragma once

#include "data/camp/playlist.hpp"
#include "data/saves/persistent.hpp"

namespace breath {

/// Saves as many of the campfire's groups as fit in rosters.json.
class RosterStore {
public:
    RosterStore(const DataFolder& folder, Notices& notices, const Strings& strings);

    const RosterBook& load() { return file_.get(); }
    /// Posts a notice if more groups than before do not fit.
    void save(const RosterBook& book);
    bool has_folder() const { return has_folder_; }
    /// Whether the latest save left any group out.
    bool overflowed() const { return circles_left_out_ > 0; }

private:
    Notices& notices_;
    const Strings& strings_;
    Persistent<RosterBook> file_;
    bool has_folder_;
    std::size_t circles_left_out_ = 0;
};

} // namespace breath
