#pragma once

#include <iosfwd>

#include "journey/bots/run_log.hpp"

namespace breath {

/// One line of JSON for a run that is over.
void write_run_log(std::ostream& out, const Run& run, const RunLog& log);

} // namespace breath
