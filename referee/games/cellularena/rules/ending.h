#pragma once

#include <array>
#include <optional>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/games/cellularena/rules/position.h"

namespace petri {

// How the game ends with the turn just played, if it does. `out` tells who has forfeited.
std::optional<Outcome> outcome_of(const Position& position, std::array<bool, 2> out = {});

}  // namespace petri
