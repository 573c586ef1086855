#pragma once

#include "data/roster/list_draft.hpp"
#include "engine/geometry.hpp"

// What the preview says about a list.
namespace breath {

struct Engine;

struct ListAdvice {
    /// A clip in the kit.
    std::string_view icon;
    Message text;
};

ListAdvice advice_on(const ListDraft& draft, const RowRemark& remark);
/// The weightiest thing that there is to say about the whole list.
ListAdvice advice_on(const ListDraft& draft);

/// The number of names, as many of the groups as fit, and whether tokens will be dealt.
void draw_list_summary(Engine& engine, const ListDraft& draft, const Rect& area);

} // namespace breath
