#pragma once

// The order in which organisms get slots. Should there be too few, those near the enemy are the ones to search.

#include <vector>

#include "shared/game/board.h"

namespace petri {

// The ids of the ROOTs of `owner`'s organisms that have a free cell beside them, those nearest an enemy organ first.
std::vector<int> roots_by_urgency(const Board& board, int owner);

}  // namespace petri
