#pragma once

#include "referee/cli/replay_options.h"
#include "referee/support/json_reader.h"

namespace petri {

// `petri replay` for the log of a puzzle. Returns the exit status.
int replay_puzzle(const JsonValue& recording, const ReplayOptions& options);

}  // namespace petri
