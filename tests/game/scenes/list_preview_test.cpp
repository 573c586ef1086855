#include "engine/scene_stack.hpp"
#include "game/layout.hpp"
#include "scenes/common/context.hpp"
#include "scenes/lists/list_loader.hpp"
#include "support/catch.hpp"

#include <stdexcept>

using namespace breath;

namespace {

/// A scene that does nothing but bring in lists.
class ListTakingScene : public Scene {
public:
    ListTakingScene(Context& context, const ListRequest& request)
        : loader_(
              context, [this](SceneMaker dialog) { open(std::move(dialog)); }, request) {}

    std::string_view name() const override { return "taker"; }
    void handle(const InputEvent& event) override {
        if (!loader_.receive(event) && is_press(event, Action::confirm)) {
            loader_.pick_file();
        }
    }
    void update(double /*seconds*/) override { loader_.update(); }
    void draw(Canvas& /*canvas*/) const override {}

private:
    ListLoader loader_;
};

struct ListBench {
    explicit ListBench(ListUse use = ListUse::campfire, const std::string& language = "en")
        : session({"--lang", language}), context(session.game().context()),
          stack(maker<ListTakingScene>(std::ref(context), ListRequest{use, [this] { return has_names; },
                                                                      [this](const LoadedList& list) { take(list); }}),
                [](const Scene&) {}) {}

    void take(const LoadedList& list) {
        if (refuses) {
            throw InputError{{"error.name.empty"}};
        }
        taken = list;
    }

    void send(const InputEvent& event) {
        stack.handle(event);
        stack.update(0);
    }
    void press(Action action) { send(Press{action, {DeviceKind::pad, 0}}); }
    void drop(const std::string& bytes) { send(DroppedFile{path_to_utf8(folder.write("camp.csv", bytes))}); }
    std::string scene() const { return std::string{stack.top().name()}; }

    ShownControl control(std::string_view id, int index = 0) const {
        for (const ShownControl& shown : stack.top().shown_controls()) {
            if (shown.id.starts_with(id) && index-- == 0) {
                return shown;
            }
        }
        throw std::runtime_error{"No control " + std::string{id}};
    }
    void click(std::string_view id, int index = 0) { send(Click{control(id, index).area.centre()}); }
    void pick(std::string_view id, int index, int choice) {
        click(id, index);
        click("row:", choice);
    }

    bool sees(std::string_view text) {
        std::string page;
        Canvas& canvas = context.engine.canvas;
        canvas.text_observer = [&](const std::string& line, const Rect&) { page += line + " "; };
        stack.draw(canvas);
        canvas.text_observer = nullptr;
        return page.find(text) != std::string::npos;
    }
    Lines faults(Tolerance tolerance = {}) {
        return layout_faults(
            context.engine.canvas, [this] { stack.draw(context.engine.canvas); }, tolerance);
    }
    Roster accepted() {
        click("list-accept");
        return taken.value().roster;
    }

    TestSession session;
    Context context;
    ScratchFolder folder;
    bool has_names = false;
    bool refuses = false;
    std::optional<LoadedList> taken;
    SceneStack stack;
};

} // namespace

TEST_CASE("One press accepts a good guess, and back takes nothing") {
    ListBench bench;
    const std::string text = "Nome;Chalé\nAna;Onça\nBia;Arara\nCaio;Onça\n";
    bench.send(TypedText{text});
    REQUIRE(bench.scene() == "list-preview");
    CHECK(bench.sees("Names: 3 · Groups: 2"));
    CHECK(bench.sees(bench.session.say("list.will_deal")));
    CHECK_THROWS(bench.control("list-add"));
    bench.press(Action::back);
    CHECK_FALSE(bench.taken);

    bench.has_names = true;
    bench.drop(text);
    bench.press(Action::confirm);
    CHECK(bench.scene() == "taker");
    CHECK(bench.taken.value().roster == Roster{{{"Onça", {{"Ana", 0}, {"Caio", 0}}}, {"Arara", {{"Bia", 0}}}}, false});
    CHECK(bench.taken->title == "camp");
    CHECK(bench.taken->replaces);

    bench.drop(text);
    bench.press(Action::down);
    bench.press(Action::confirm);
    CHECK_FALSE(bench.taken->replaces);
}

TEST_CASE("A pad changes a column and a row of the preview") {
    ListBench bench;
    bench.drop("Nome;Toca\nAna;Onça\nBia;Arara\nCaio;Onça\n");
    using enum Action;
    for (const Action action : {left, confirm, up, up, confirm, left, down, down, confirm}) {
        bench.press(action);
    }
    CHECK(bench.accepted() == Roster{{{"Arara", {{"Bia", 0}}}, {"Onça", {{"Caio", 0}}}}, false});
}

TEST_CASE("The preview goes from mark to mark, and gives each cause") {
    ListBench bench;
    std::string text = "Nome;Ficha\nAna;7\n";
    for (int kid = 0; kid < 40; ++kid) {
        text += "Kid" + std::to_string(kid) + ";1\n";
    }
    bench.drop(text + "Ana;3\nTudo;50\n");
    CHECK(bench.sees("Line 44: \"Tudo | 50\" could be a name"));
    bench.press(Action::skip);
    CHECK(bench.sees("Line 2: \"Ana\" is also on line 43"));
    bench.click("list-next");
    CHECK(bench.sees("Line 43: \"Ana\" is also on line 2"));
    bench.press(Action::confirm);
    bench.press(Action::skip);
    bench.press(Action::confirm);
    const std::vector<Child> children = bench.accepted().groups.at(0).children;
    CHECK(children.size() == 42);
    CHECK(children.back() == Child{"Tudo", 50});
}

TEST_CASE("A row that cannot play keeps the preview open until it is mended") {
    ListBench bench;
    bench.drop("Nome;Ficha\nAna;7\nBia;900\n");
    bench.press(Action::confirm);
    CHECK(bench.scene() == "message");
    CHECK(bench.sees("line 3: The token must be"));
    bench.press(Action::confirm);
    CHECK(bench.control("list-row", 2).focused);
    bench.press(Action::confirm);

    bench.refuses = true;
    bench.click("list-accept");
    CHECK(bench.sees("The name is empty"));
    bench.press(Action::confirm);
    bench.refuses = false;
    CHECK(bench.accepted() == Roster{{{"", {{"Ana", 7}}}}});
}

TEST_CASE("The header, the layout, the encoding and the groups' rows can be changed") {
    ListBench bench;
    bench.drop("Elenco\nAna\n");
    bench.pick("list.header", 0, 1);
    CHECK(bench.accepted() == Roster{{{"", {{"Ana", 0}}}}, false});

    const Roster cabins{{{"Onça", {{"Ana", 0}}}, {"Arara", {{"Bia", 0}}}}, false};
    bench.drop("Onça;Arara\nAna;Bia\n");
    bench.pick("list.layout.name", 0, 1);
    CHECK(bench.accepted() == cabins);

    bench.drop("Onça\nAna\nArara\nBia\n");
    bench.click("list-group", 0);
    bench.click("list-group", 2);
    CHECK(bench.accepted() == cabins);

    bench.drop("Concei\x8D\x8Bo 7\r");
    CHECK(bench.sees("another encoding"));
    bench.click("list.encoding");
    CHECK(bench.sees("macroman:  Conceição 7"));
    bench.click("row:", 4);
    CHECK(bench.accepted() == Roster{{{"", {{"Conceição", 7}}}}});
}

TEST_CASE("The preview reads the judge format, a workbook and a pasted path") {
    ListBench bench;
    bench.drop(contents_of(fixture("campfire-sample.in")));
    CHECK(bench.accepted() == read_roster_file(fixture("campfire-sample.in"), {.names_alone = true}));
    bench.send(TypedText{path_to_utf8(fixture("lists/workbook.ods"))});
    CHECK_NOTHROW(bench.control("list.sheet"));
    CHECK(bench.accepted() == Roster{{{"", {{"Ana", 7}, {"João", 4}}}}});
}

TEST_CASE("What is no list gets a note and no preview") {
    ListBench bench;
    bench.send(TypedText{" \n"});
    CHECK(bench.sees("no text to paste"));
    bench.press(Action::confirm);
    bench.drop("%PDF-1.7\n");
    CHECK(bench.scene() == "message");
}

TEST_CASE("A long, wide list is paged and scrolled sideways") {
    ListBench bench{ListUse::draw};
    std::string text = "Timestamp,Email,Phone,School,Name,City,Age,Last column\n";
    for (int person = 0; person < 100; ++person) {
        text += "1/2/2026 10:00,a@example.org,11988887777,Escola,Guest" + std::to_string(person) + ",Natal,9,end\n";
    }
    bench.drop(text);
    CHECK(bench.sees("Guest0"));
    CHECK_FALSE(bench.sees("Last column"));
    bench.click("list.columns_before");
    CHECK(bench.sees("Last column"));
    bench.click("list.columns_after");
    bench.press(Action::increase);
    CHECK(bench.sees("Guest22"));
    bench.send(Scroll{1'000});
    CHECK(bench.sees("Guest99"));
    CHECK(bench.accepted().groups.at(0).children.size() == 100);
}

TEST_CASE("The file picker opens where a list was last picked") {
    ListBench bench;
    const auto file = bench.folder.write("owls.txt", "Ana 7\n");
    bench.press(Action::confirm);
    CHECK(bench.sees("rosters"));
    bench.send(DroppedFile{path_to_utf8(file)});
    REQUIRE(bench.scene() == "list-preview");
    bench.press(Action::back);
    bench.press(Action::confirm);
    CHECK(bench.sees("owls.txt"));
}

TEST_CASE("A double click opens one folder, or one file, and leaves nobody out") {
    ListBench bench;
    const auto top = bench.folder.write("owls.txt", "Ana\n").parent_path();
    std::filesystem::create_directory(top / "camp");
    bench.folder.write("camp/bats.txt", "Ana\nBia\nCaio\nDavi\n");
    bench.press(Action::confirm);
    bench.send(DroppedFile{path_to_utf8(top)});
    const Point first_entry = bench.control("files-entry", 1).area.centre();
    const auto double_click = [&] {
        bench.send(Click{first_entry});
        bench.send(Click{first_entry, true});
    };

    double_click();
    REQUIRE(bench.scene() == "files");
    CHECK(bench.sees("bats.txt"));
    double_click();
    REQUIRE(bench.scene() == "list-preview");
    CHECK(bench.sees("Names: 4"));

    // On a scene that has taken the first click, quick clicks all count.
    bench.send(Click{first_entry});
    CHECK(bench.sees("Names: 3"));
    bench.send(Click{first_entry, true});
    CHECK(bench.sees("Names: 4"));
}

TEST_CASE("The preview and its choices fit in every language") {
    ListBench bench{ListUse::campfire, GENERATE(as<std::string>(), "en", "pt", "es")};
    bench.has_names = true;
    for (const char* text :
         {"Nome;Sobrenome;Grupo;Obs\nAna;Lume;A;x\nBia;Sol;B;x\nCaio;Luz;C;x\nDavi;Mar;D;x\nEva;Rio;E;x\nGil;Paz;F;x\n",
          "Verão\nNome\nAna\nAna\n", "Ana,Lume\nBia,Sol\n", "Onça;Arara\nAna;Bia\nCaio;\n", "Ana 7\nBia\n",
          "Jos\x8D\n"}) {
        INFO(text);
        bench.drop(text);
        CHECK_THAT(bench.faults(), Catch::Equals(Lines{}));
        bench.press(Action::down);
        CHECK_THAT(bench.faults(), Catch::Equals(Lines{}));
        bench.click("list.layout.name");
        CHECK_THAT(bench.faults(), Catch::Equals(Lines{}));
        bench.press(Action::back);
    }
}
