#include "scenes/lists/list_advice.hpp"

#include "base/text.hpp"
#include "engine/engine.hpp"

#include <algorithm>

namespace breath {
namespace {

ListAdvice with_remedy(std::string_view icon, Message cause, const char* remedy) {
    return {icon, {"roster.with_fix", {{"cause", std::move(cause)}, {"fix", Message{remedy}}}}};
}

} // namespace

ListAdvice advice_on(const ListDraft& draft, const RowRemark& remark) {
    const Message cause = draft.rows()[remark.row].about(remark.cause);
    const RowUse use = draft.proposal().verdicts[remark.row].use;
    if (remark.weight == RowRemark::Weight::fault) {
        return with_remedy("icon_remove", cause, "list.remedy.fault");
    }
    const std::string_view icon = remark.weight == RowRemark::Weight::doubt ? "icon_warning" : "icon_eye";
    if (remark.row == draft.proposal().header) {
        return with_remedy(icon, cause, "list.remedy.header");
    }
    return with_remedy(icon, cause,
                       use == RowUse::plays      ? "list.remedy.plays"
                       : use == RowUse::left_out ? "list.remedy.left_out"
                                                 : "list.remedy.group");
}

ListAdvice advice_on(const ListDraft& draft) {
    const ListProposal& proposal = draft.proposal();
    const std::vector<RowRemark>& remarks = draft.seating().remarks;
    const auto worst = std::ranges::max_element(remarks, {}, &RowRemark::weight);
    const RowRemark::Weight weight = worst == remarks.end() ? RowRemark::Weight::hint : worst->weight;
    if (draft.rows().empty()) {
        return {"icon_remove", {"list.wrong_encoding"}};
    }
    if (!proposal.column_of(ColumnRole::name)) {
        return with_remedy("icon_remove", {"roster.remark.no_name_column"}, "list.remedy.column");
    }
    if (weight == RowRemark::Weight::fault) {
        return advice_on(draft, *worst);
    }
    if (draft.seating().roster.groups.empty()) {
        return {"icon_remove", {"list.nobody_ticked"}};
    }
    if (draft.layout_doubt()) {
        return with_remedy("icon_warning", *draft.layout_doubt(), "list.remedy.layout");
    }
    if (!proposal.doubts.empty()) {
        return with_remedy("icon_warning", proposal.describe(proposal.doubts.front(), draft.rows()),
                           "list.remedy.column");
    }
    if (weight == RowRemark::Weight::doubt) {
        return advice_on(draft, *worst);
    }
    if (draft.chosen_sheets().size() < draft.sheets().size()) {
        return {"icon_eye", {"list.other_sheets", {{"count", draft.sheets().size() - draft.chosen_sheets().size()}}}};
    }
    const auto is_marked = [&](const RowRemark& remark) {
        return proposal.verdicts[remark.row].use != RowUse::heads_group;
    };
    return std::ranges::any_of(remarks, is_marked) ? ListAdvice{"icon_eye", {"list.some_marks"}}
                                                   : ListAdvice{"icon_check", {"list.no_marks"}};
}

void draw_list_summary(Engine& engine, const ListDraft& draft, const Rect& area) {
    Canvas& canvas = engine.canvas;
    const Roster& roster = draft.seating().roster;
    const bool is_campfire = draft.options().use == ListUse::campfire;
    std::size_t names = 0;
    for (const Group& group : roster.groups) {
        names += group.children.size();
    }
    const bool has_groups = roster.groups.size() > 1 || (names > 0 && !roster.groups[0].name.empty());
    const std::string count = engine.strings(has_groups ? "list.names_and_groups" : "list.names",
                                             {{"names", names}, {"groups", roster.groups.size()}});
    canvas.text(count, {area.centre().x, area.y + 2}, styles::heading.centred().within(area.width));
    int top = area.y + line_pitch + 4;
    const bool deals = is_campfire && !roster.has_tokens && names > 0;
    const auto room = static_cast<std::size_t>((area.bottom() - top) / line_pitch - (deals ? 1 : 0));
    const std::size_t shown = !has_groups ? 0 : roster.groups.size() <= room ? roster.groups.size() : room - 1;
    for (std::size_t index = 0; index < shown; ++index, top += line_pitch) {
        const Group& group = roster.groups[index];
        const int taken =
            canvas.text(std::to_string(group.children.size()), {area.right() - 4, top}, styles::bold.flush_right());
        canvas.text(group.name.empty() ? engine.strings("list.unnamed") : group.name, {area.x + 4, top},
                    styles::body.in(colours::sky).within(area.width - taken - 16));
    }
    if (has_groups && shown < roster.groups.size()) {
        canvas.text(engine.strings("list.more_groups", {{"count", roster.groups.size() - shown}}), {area.x + 4, top},
                    styles::quiet);
        top += line_pitch;
    }
    if (deals) {
        canvas.text(engine.strings("list.will_deal"), {area.centre().x, top},
                    styles::body.in(colours::lime).centred().within(area.width));
    }
}

} // namespace breath
