#pragma once

#include <optional>

#include "shared/game/board.h"

namespace petri {

struct Step {
    Coord parent;
    Coord target;
};

// Where the organism that holds `start` grows when it is told to grow to a cell that is not next to `start`.
// Among equally short paths, it takes the one that the official referee takes.
std::optional<Step> step_towards(const Board& board, Coord start, Coord target);

}  // namespace petri
