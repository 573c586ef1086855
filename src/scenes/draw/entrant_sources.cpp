#include "scenes/draw/entrant_sources.hpp"

#include "base/text_folding.hpp"
#include "data/camp/playlist.hpp"
#include "data/fields.hpp"
#include "engine/engine.hpp"
#include "engine/ui/text_entry_scene.hpp"
#include "scenes/common/context.hpp"
#include "scenes/common/numbers.hpp"
#include "session/draw_store.hpp"
#include "session/roster_editor.hpp"

#include <set>

namespace breath {

EntrantSources::EntrantSources(Context& context, DrawStore& store, const std::function<void(SceneMaker)>& open,
                               std::function<void()> on_taken)
    : context_(context), store_(store), open_(open), on_taken_(std::move(on_taken)),
      lists_(context, open,
             {.use = ListUse::draw,
              .has_names = [&store] { return store.has_own_entrants(); },
              .accept =
                  [this](const LoadedList& list) {
                      Names names;
                      for (const Group& group : list.roster.groups) {
                          for (const Child& listed : group.children) {
                              names.push_back(listed.name);
                          }
                      }
                      list.replaces || !store_.has_own_entrants() ? replace(names) : add(names);
                  }}) {}

void EntrantSources::take_groups(RosterEditor& rosters) {
    Names names;
    for (const Circle& circle : playlist_of(rosters.book(), context_.engine.strings).circles) {
        for (const Camper& camper : circle.campers) {
            names.push_back(camper.child.name);
        }
    }
    if (names.empty()) {
        open_(error_note(context_.engine, {"draw.no_groups"}));
    } else {
        offer(names);
    }
}

void EntrantSources::ask_for_tickets() {
    const Strings& strings = context_.engine.strings;
    const auto accept = [this, &strings](const std::string& typed) {
        Names tickets(parse_number(ungrouped(strings, typed), "draw.tickets_field", 1, max_entrants));
        for (std::size_t index = 0; index < tickets.size(); ++index) {
            tickets[index] = strings("draw.ticket", {{"number", index + 1}});
        }
        offer(tickets);
    };
    open_(maker<TextEntryScene>(std::ref(context_.engine),
                                TextRequest{TextRequest::Kind::number, strings("draw.ask_tickets"), "100", accept}));
}

void EntrantSources::ask(const Message& asked, std::vector<Answer> answers) {
    Engine& engine = context_.engine;
    open_(maker<NoteScene>(std::ref(engine), "question", "icon_warning", engine.strings(asked), std::move(answers)));
}

std::function<void()> EntrantSources::guarded(std::function<void()> action) {
    return [this, action = std::move(action)] {
        try {
            action();
            context_.engine.audio.play("deal");
            on_taken_();
        } catch (const InputError& error) {
            open_(error_note(context_.engine, error.message()));
        }
    };
}

void EntrantSources::offer(const Names& names) {
    if (!store_.has_own_entrants()) {
        replace(names);
        return;
    }
    ask({"draw.replace_or_add", {{"count", names.size()}}}, {{"draw.replace", [this, names] { replace(names); }},
                                                             {"draw.add", [this, names] { add(names); }},
                                                             {"menu.back"}});
}

void EntrantSources::replace(const Names& names) {
    const auto start_again = guarded([this, names] { store_.start_again(names); });
    if (store_.has_own_entrants() && store_.is_under_way()) {
        ask({"draw.ask_end"}, {{"menu.back"}, {"draw.add", [this, names] { add(names); }}, {"draw.new", start_again}});
    } else {
        start_again();
    }
}

void EntrantSources::add(const Names& names) {
    std::multiset<std::string> unmatched;
    for (const std::string& entrant : store_.draw().entrants) {
        unmatched.insert(folded(entrant));
    }
    Names newcomers;
    std::string example;
    for (const std::string& name : names) {
        if (unmatched.extract(folded(name)).empty()) {
            newcomers.push_back(name);
        } else if (example.empty()) {
            example = name;
        }
    }
    const auto add_all = guarded([this, names] { store_.add_entrants(names); });
    if (example.empty()) {
        add_all();
        return;
    }
    ask({"draw.ask_repeats", {{"count", names.size() - newcomers.size()}, {"name", example}}},
        {{"draw.only_new", guarded([this, newcomers] { store_.add_entrants(newcomers); })},
         {"draw.add_all", add_all},
         {"menu.back"}});
}

} // namespace breath
