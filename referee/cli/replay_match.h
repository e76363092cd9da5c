#pragma once

#include "referee/cli/replay_options.h"
#include "referee/support/json_reader.h"

namespace petri {

// A fixed budget, so that an analysis is the same on every machine.
constexpr std::string_view kDefaultAnalyst = "search --evals 2000";

// `petri replay` for a game of Cellularena. Returns the exit status.
int replay_match(const JsonValue& recording, const ReplayOptions& options);

}  // namespace petri
