#pragma once

#include "referee/scenario/play.h"

namespace petri {

// play_scenario, for Cellularena.
ScenarioResult play_scripted_match(const Scenario& scenario, const MatchScript& script, const PlayOptions& options);

}  // namespace petri
