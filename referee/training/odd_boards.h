#pragma once

// Official maps are all large, fair and rich. Networks that know only those misjudge the boards that people draw, and
// the poor corners of real games, so a few games of self-play begin on odd boards.

#include <cstdint>

#include "bot/model/state.h"

namespace petri {

constexpr int kOddBoardLeague = 0;

// Stored games name their board by its seed, so what a seed gives must never change.
State odd_board(std::int64_t seed);

}  // namespace petri
