#pragma once

#include <array>
#include <optional>

#include "referee/cellularena/position.h"
#include "referee/record/match_log.h"

namespace petri {

// How the game ends with the turn just played, if it does. `out` tells who has forfeited.
std::optional<Outcome> outcome_of(const Position& position, std::array<bool, 2> out = {});

}  // namespace petri
