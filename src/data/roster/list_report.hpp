#pragma once

#include "data/roster/list_draft.hpp"

namespace breath {

/// For a list with no preview. Tells the options' `note` of all that is passed over, and throws an InputError, with the
/// line, the cause and the fix, for a doubt or a fault.
Roster accept_if_sure(const ListDraft& draft);

} // namespace breath
