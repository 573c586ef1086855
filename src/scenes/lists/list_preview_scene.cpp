#include "scenes/lists/list_preview_scene.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/lists/list_advice.hpp"
#include "scenes/lists/list_choices.hpp"

#include <algorithm>

namespace breath {
namespace {

constexpr Rect list_table_panel{6, 40, 442, 298};
constexpr Rect list_side_panel{452, 40, 182, 298};
constexpr Rect list_table_area{17, 51, 412, 226};
constexpr Rect list_advice_area{17, 280, 420, 48};
constexpr Rect first_answer_area{463, 51, 160, 20};
constexpr Rect first_setting_area{463, 228, 160, 18};
constexpr int rows_in_a_page = 12;

/// Messages about a line start in lower case, to follow a file's name.
std::string as_sentence(const std::string& message) {
    const std::u32string characters = decode_utf8(composed(message));
    return upper_case(encode_utf8(characters.substr(0, 1))) + encode_utf8(characters.substr(1));
}

} // namespace

ListPreviewScene::ListPreviewScene(Engine& engine, ListSource source, std::optional<ListDraft> draft,
                                   ListRequest request, std::function<void(const InputEvent&)> on_drop)
    : MenuScene(engine), source_(std::move(source)), request_(std::move(request)), on_drop_(std::move(on_drop)),
      offers_add_(request_.has_names && request_.has_names()),
      draft_(std::move(draft).value_or(ListDraft{{}, {.use = request_.use}})), proposed_sheets_(draft_.chosen_sheets()),
      table_(engine, draft_, list_table_area) {
    table_.reset();
}

void ListPreviewScene::draw(Canvas& canvas) const {
    canvas.box(engine().kit("panel"), list_table_panel);
    canvas.box(engine().kit("panel"), list_side_panel);
    draw_ribbon(engine(), say("list.title"), {screen.centre().x, 3});
    draw_summary(canvas);
    draw_advice(canvas);
    menu().draw();
    table_.draw(canvas);
}

void ListPreviewScene::draw_summary(Canvas& canvas) const {
    Rect area = first_answer_area.moved({0, 26});
    if (offers_add_) {
        const bool adds = menu().focused() != nullptr && menu().focused()->id == "list-add";
        canvas.paragraph(say(adds ? "list.about_add" : "list.about_replace"),
                         {area.x, area.y + 23, area.width, 2 * line_pitch}, styles::quiet.centred());
        area.y += 52;
    }
    area.height = first_setting_area.y - area.y;
    draw_list_summary(engine(), draft_, area);
}

void ListPreviewScene::draw_advice(Canvas& canvas) const {
    const std::optional<int> row = focused_row();
    const RowRemark* remark = row ? table_.remark_on(*row) : nullptr;
    const ListAdvice advice = remark != nullptr ? advice_on(draft_, *remark) : advice_on(draft_);
    canvas.box(engine().kit("inset"), list_advice_area);
    canvas.sprite(engine().kit(advice.icon), list_advice_area.corner() + Point{14, 12});
    canvas.paragraph(as_sentence(engine().strings(advice.text)),
                     {list_advice_area.x + 26, list_advice_area.y + 8, list_advice_area.width - 34, 3 * line_pitch});
}

std::vector<Control> ListPreviewScene::controls() {
    std::vector<Control> all;
    add_side_controls(all);
    add_table_controls(all);
    return all;
}

void ListPreviewScene::add_side_controls(std::vector<Control>& all) {
    Column answers{first_answer_area, 3};
    all.push_back(button(
        answers.next(), offers_add_ ? "list.replace" : "list.accept", "icon_check", [this] { accept(true); },
        Look::primary));
    all.back().id = "list-accept";
    if (offers_add_) {
        all.push_back(button(answers.next(), "list.add", "icon_plus", [this] { accept(false); }));
        all.back().id = "list-add";
    }
    Column settings{first_setting_area, 2};
    if (const Rect area = settings.next(); !marked_rows().empty()) {
        all.push_back({.id = "list-next",
                       .area = area,
                       .label = say("list.next", {{"count", marked_rows().size()}}),
                       .icon = &engine().kit("icon_eye"),
                       .on_confirm = [this] { show_next_mark(); }});
    }
    const Strings& strings = engine().strings;
    const auto add_setting = [&](const char* key, const std::string& value,
                                 const std::function<std::vector<PickerRow>()>& choices) {
        all.push_back({.id = key,
                       .look = Look::field,
                       .area = settings.next(),
                       .label = say(key) + ":",
                       .value = value,
                       .verb = "prompt.change",
                       .on_confirm = [this, key, choices] { choose(say(key), choices(), &ListTable::reset); }});
    };
    const std::optional<std::size_t> header = draft_.proposal().header;
    add_setting("list.header",
                header ? say("list.line", {{"line", draft_.rows()[*header].line}}) : say("list.no_header"),
                [this] { return header_choices(engine().strings, draft_); });
    add_setting("list.layout.name", layout_name(strings, draft_.layout()),
                [this] { return layout_choices(engine().strings, draft_); });
    if (source_.has_encoding()) {
        add_setting("list.encoding", source_.encoding ? std::string{source_.encoding->name} : say("list.automatic"),
                    [this] {
                        return encoding_choices(engine().strings, source_,
                                                [this](std::optional<Encoding> encoding) { read_in(encoding); });
                    });
    } else if (!source_.file.empty()) {
        add_setting("list.sheet", sheet_names(strings, draft_, draft_.chosen_sheets()),
                    [this] { return sheet_choices(engine().strings, draft_, proposed_sheets_); });
    }
    all.push_back(back_button({first_setting_area.x, list_advice_area.bottom() - 19, first_setting_area.width, 19}));
}

void ListPreviewScene::add_table_controls(std::vector<Control>& all) {
    if (draft_.rows().empty()) {
        return;
    }
    for (const ListTable::ShownColumn& column : table_.shown_columns()) {
        const ColumnRole role = draft_.proposal().roles[column.index];
        all.push_back({.id = "list-column",
                       .look = role == ColumnRole::none ? Look::pick : Look::primary,
                       .area = column.area,
                       .label = role_name(engine().strings, role),
                       .verb = "list.change_role",
                       .on_confirm = [this, index = column.index] { choose_role(index); }});
    }
    if (table_.is_too_wide()) {
        all.push_back(icon_button(table_.scroll_button_area(-1), "arrow_left", "list.columns_before",
                                  [this] { table_.scroll_sideways(-1); }));
        all.push_back(icon_button(table_.scroll_button_area(1), "arrow_right", "list.columns_after",
                                  [this] { table_.scroll_sideways(1); }));
    }
    for (int row = table_.rows().first(); row < table_.rows().end(); ++row) {
        const RowUse use = draft_.proposal().verdicts[row].use;
        // The name of a sheet or a column is nobody's, so it can only start a group or not.
        const RowUse ticked = draft_.rows()[row].starts_part ? RowUse::heads_group : RowUse::plays;
        all.push_back({.id = "list-row",
                       .look = Look::field,
                       .area = table_.row_area(row),
                       .verb = use == ticked ? "list.untick" : "list.tick",
                       .on_confirm = [this, row, ticked] { toggle(row, ticked); }});
        if (request_.use == ListUse::campfire &&
            (draft_.rows()[row].filled_cells() <= 1 || use == RowUse::heads_group)) {
            all.push_back({.id = "list-group",
                           .look = Look::pick,
                           .area = table_.group_button_area(row),
                           .icon = &table_.group_icon(),
                           .level = use == RowUse::heads_group ? 1 : 0,
                           .verb = use == RowUse::heads_group ? "list.no_group" : "list.start_group",
                           .on_confirm = [this, row] { toggle(row, RowUse::heads_group); }});
        }
    }
}

bool ListPreviewScene::intercept(const InputEvent& event) {
    if (std::holds_alternative<DroppedFile>(event)) {
        on_drop_(event);
        close();
        return true;
    }
    if (is_press(event, Action::skip)) {
        show_next_mark();
        return true;
    }
    const auto* press = std::get_if<Press>(&event);
    if (press != nullptr && (press->action == Action::decrease || press->action == Action::increase)) {
        table_.rows().handle(Scroll{press->action == Action::decrease ? -rows_in_a_page : rows_in_a_page}, nullptr);
        return true;
    }
    return table_.rows().handle(event, menu().focused());
}

std::vector<Prompt> ListPreviewScene::prompts() const {
    std::vector<Prompt> row = MenuScene::prompts();
    if (!marked_rows().empty()) {
        row.insert(row.end() - 1, {{Action::skip}, say("list.next_prompt")});
    }
    if (std::ssize(draft_.rows()) > rows_in_a_page) {
        row.insert(row.end() - 1, {{Action::decrease, Action::increase}, say("list.page")});
    }
    return row;
}

void ListPreviewScene::choose(const std::string& title, std::vector<PickerRow> choices, void (ListTable::*redo)()) {
    for (PickerRow& choice : choices) {
        choice.action = [this, redo, change = choice.action] {
            change();
            (table_.*redo)();
        };
    }
    open(maker<RowPickerScene>(std::ref(engine()), "list-choice", title, "", std::move(choices)));
}

void ListPreviewScene::choose_role(std::size_t column) {
    choose(say("list.column", {{"name", composed(draft_.column_name(column))}}),
           role_choices(engine().strings, draft_, column), &ListTable::measure);
}

void ListPreviewScene::read_in(std::optional<Encoding> encoding) {
    try {
        source_.encoding = encoding;
        draft_ = {{}, {.use = request_.use}};
        draft_ = source_.read(request_.use).value_or(draft_);
    } catch (const InputError& error) {
        open(error_note(engine(), error.message()));
    }
}

void ListPreviewScene::toggle(int row, RowUse use) {
    draft_.set_use(row, draft_.proposal().verdicts[row].use == use ? RowUse::left_out : use);
}

std::optional<int> ListPreviewScene::focused_row() const {
    return menu().focused() == nullptr ? std::nullopt : table_.row_beside(menu().focused()->area);
}

std::vector<std::size_t> ListPreviewScene::marked_rows() const {
    std::vector<std::size_t> rows;
    for (const RowRemark& remark : draft_.seating().remarks) {
        if (table_.mark_for(remark) != nullptr) {
            rows.push_back(remark.row);
        }
    }
    return rows;
}

void ListPreviewScene::show_row(std::size_t row) {
    last_mark_ = row;
    table_.rows().reveal(static_cast<int>(row));
    menu().focus_near(table_.row_area(static_cast<int>(row)).centre());
}

void ListPreviewScene::show_next_mark() {
    const std::vector<std::size_t> rows = marked_rows();
    const std::optional<int> focus = focused_row();
    const auto next = std::ranges::find_if(
        rows, [&](std::size_t row) { return focus ? std::cmp_greater(row, *focus) : row > last_mark_; });
    if (!rows.empty()) {
        engine().audio.play("move");
        show_row(next == rows.end() ? rows.front() : *next);
    }
}

void ListPreviewScene::accept(bool replaces) {
    const Seating& seating = draft_.seating();
    const auto fault = std::ranges::find(seating.remarks, RowRemark::Weight::fault, &RowRemark::weight);
    const bool has_fault = fault != seating.remarks.end();
    if (has_fault && draft_.proposal().column_of(ColumnRole::name)) {
        show_row(fault->row);
    }
    if (has_fault || seating.roster.groups.empty()) {
        open(error_note(engine(), advice_on(draft_).text));
        return;
    }
    try {
        request_.accept({seating.roster, path_to_utf8(source_.file.stem()), replaces});
        close();
    } catch (const InputError& error) {
        open(error_note(engine(), error.message()));
    }
}

} // namespace breath
