#pragma once

#include "data/command_line.hpp"
#include "data/roster/list_draft.hpp"

// The flags that make the changes which a host would make in the preview.
namespace breath {

/// Declares `--encoding`, and the flags that `read_list_flags` picks out.
void add_list_flags(CommandLine& line);
ListFlags read_list_flags(const ParsedArguments& arguments);

/// Applies the flags of the draft's options. Throws an InputError that names the one at fault.
void apply_list_flags(ListDraft& draft);

} // namespace breath
