#pragma once

#include "base/strings.hpp"
#include "scenes/lists/list_source.hpp"
#include "scenes/lists/row_picker_scene.hpp"

// The other ways to read a list, from which the host picks. A draft must outlive the rows that change it.
namespace breath {

std::string role_name(const Strings& strings, ColumnRole role);
std::string layout_name(const Strings& strings, ListLayout layout);
std::string sheet_names(const Strings& strings, const ListDraft& draft, const std::vector<std::size_t>& sheets);

std::vector<PickerRow> role_choices(const Strings& strings, ListDraft& draft, std::size_t column);
std::vector<PickerRow> header_choices(const Strings& strings, ListDraft& draft);
std::vector<PickerRow> layout_choices(const Strings& strings, ListDraft& draft);
/// The proposed sheets, each sheet alone, and all that are not hidden.
std::vector<PickerRow> sheet_choices(const Strings& strings, ListDraft& draft,
                                     const std::vector<std::size_t>& proposed);
/// Each with a line of the list as it reads in that encoding.
std::vector<PickerRow> encoding_choices(const Strings& strings, const ListSource& source,
                                        const std::function<void(std::optional<Encoding>)>& read_in);

} // namespace breath
