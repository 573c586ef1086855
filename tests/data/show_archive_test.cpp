#include "data/camp/show_archive.hpp"

#include "base/strings.hpp"
#include "data/fields.hpp"
#include "data/saves/notices.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;

namespace {

using Numbers = std::vector<int>;

ShowRecord record_of(std::size_t circles, std::size_t children_each, const std::string& name = "Tainá") {
    const Circle circle{.campers = std::vector<Camper>(children_each, {{name, max_token}, look_count - 1}),
                        .name = name};
    return {{2026'12'25, 15'30}, {std::vector(circles, circle), true}, 1};
}

struct Archives {
    ShowArchive open() { return {folder.path(), notices}; }

    ScratchFolder folder;
    Notices notices;
};

} // namespace

TEST_CASE_METHOD(Archives, "Results of version 1 load whole") {
    folder.write("results/7.json", contents_of(fixture("results-version-1.json")));
    ShowArchive archive = open();
    REQUIRE(archive.numbers() == Numbers{7});
    const ShowRecord* record = archive.find(7);
    REQUIRE(record != nullptr);
    CHECK(record->when.date == 2026'12'25);
    CHECK(record->when.time == 15'30);
    CHECK(record->playlist.shuffles_seats);
    CHECK(record->playlist.circles.size() == 2);
    CHECK_FALSE(record->playlist.has_final);
    CHECK(record->title.empty());
    REQUIRE(record->results().circles.size() == 1);
    CHECK(last_camper(record->results().circles[0]) == Camper{{"Zé", 1}, 5});
    CHECK(archive.add(*record) == 8);
}

TEST_CASE_METHOD(Archives, "A show stays until it is deleted, and a broken one does not affect the others") {
    for (int show = 0; show < 4; ++show) {
        open().add(record_of(2, 3));
    }
    open().erase(3);
    folder.write("results/2.json", R"({"version": 1, "date": 20261225})");
    ShowArchive archive = open();
    CHECK(archive.find(2) == nullptr);
    CHECK(archive.numbers() == Numbers{4, 1});
    CHECK_THAT(in_english(notices.take().value()), mentions("2.broken-1.json"));
}

TEST_CASE_METHOD(
    Archives, "The largest show within the limits loads whole, with its final too, and a larger one gives a notice") {
    std::string widest;
    for (std::size_t character = 0; character < max_name_length; ++character) {
        widest += "𠮷";
    }
    ShowRecord show = record_of(max_saved_circles, max_archived_children / max_saved_circles, widest);
    const int number = open().add(show);
    ShowArchive archive = open();
    REQUIRE(archive.find(1) != nullptr);
    CHECK(archive.find(1)->playlist.circles == show.playlist.circles);

    ShowRecord with_final = show;
    Random random{1};
    add_final(with_final.playlist, random, Strings{"en"});
    {
        ShowArchive saving = open();
        saving.find(number);
        saving.replace(number, with_final);
    }
    ShowArchive reopened = open();
    REQUIRE(reopened.find(number) != nullptr);
    CHECK(reopened.find(number)->playlist.circles == with_final.playlist.circles);
    CHECK(reopened.find(number)->playlist.has_final);
    CHECK_FALSE(notices.take());

    show.playlist.circles[0].add({"Ana", 1});
    CHECK(archive.find(archive.add(show)) != nullptr);
    CHECK_THAT(in_english(notices.take().value()), mentions("Export these"));
}
