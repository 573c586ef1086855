#pragma once

#include "data/camp/list_update.hpp"
#include "game/data_folder.hpp"
#include "rules/circle.hpp"

namespace breath {

inline constexpr std::string_view worked_example = "5\nMaria 7\nPedro 9\nJoao_Vitor 5\nIsabel 12\nLaura 8\n";

/// Pedro wins among the Owls, and Zé among the Foxes.
inline constexpr std::string_view two_cabins =
    "name;token;group\nMaria;7;Owls\nPedro;9;Owls\nJoão;5;Owls\nIsabel;12;Owls\n"
    "Laura;8;Owls\nZé;1;Foxes\nBia;2;Foxes\n";

/// Pedro has left, Nina has come, Laura has moved, Maria has another token, and the Foxes are now the Cubs.
inline constexpr std::string_view two_cabins_updated =
    "name;token;group\nMaria;3;Owls\nJoão;5;Owls\nIsabel;12;Owls\nLaura;8;Cubs\nZé;1;Cubs\nBia;2;Cubs\nNina;6;Cubs\n";

inline std::vector<Child> numbered_children(int count) {
    std::vector<Child> children;
    children.reserve(count);
    for (int number = 0; number < count; ++number) {
        children.push_back({std::string{"Kid"}.append(std::to_string(number)), 500 - number * 7 % 500});
    }
    return children;
}

/// A roster in a file that lasts as long as this object.
class RosterFile {
public:
    explicit RosterFile(std::string_view text) : path_(path_to_utf8(folder_.write("turma é.txt", text))) {}
    explicit RosterFile(const std::vector<Child>& children) : RosterFile(judge_format(children)) {}

    const std::string& path() const { return path_; }
    std::string folder() const { return path_to_utf8(folder_.path()); }

private:
    static std::string judge_format(const std::vector<Child>& children) {
        std::string text = std::to_string(children.size());
        for (const Child& child : children) {
            text.append("\n").append(child.name).append(" ").append(std::to_string(child.token));
        }
        return text;
    }

    ScratchFolder folder_;
    std::string path_;
};

/// The campfire's set-up, in a data folder that outlasts the session.
inline Lines camp_in(const ScratchFolder& data, Lines more = {}) {
    more.insert(more.end(), {"--scene", "campfire"});
    return in_folder(data, more);
}

/// The name in that place of the circle that a new player finds.
inline std::string sample_child(TestSession& session, int place) {
    return session.say("campfire.sample." + std::to_string(place));
}

/// Whether the campfire's set-up shows that group, in that place among all.
inline bool shows_group(TestSession& session, std::string_view name, int number, int count) {
    return session.says("camp.group_of", {{"name", name}, {"number", number}, {"count", count}});
}

/// Accepts the list that has just been dropped, pasted or picked.
inline void accept_list(TestSession& session, Loading loading = Loading::replace) {
    session.driver().wait(0.1);
    session.choose(loading == Loading::replace ? "list-accept" : "list-add");
}

inline void drop_roster(TestSession& session, const RosterFile& file, Loading loading = Loading::replace) {
    session.driver().drop_file(file.path());
    accept_list(session, loading);
}

inline void drop_roster(TestSession& session, std::string_view text, Loading loading = Loading::replace) {
    drop_roster(session, RosterFile{text}, loading);
}

/// Skips the circle at the fire, and waits for its menu.
inline void skip_circle(TestSession& session) {
    session.tap(Action::skip);
    session.driver().wait(1.1);
}

} // namespace breath
