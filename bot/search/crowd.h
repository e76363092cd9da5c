#pragma once

// A drawn board can hold more organisms than a State has slots, so they are searched a batch at a time.

#include <vector>

#include "shared/game/board.h"

namespace petri {

// The ids of the ROOTs of `owner`'s organisms that have a free cell beside them, those nearest an enemy organ first.
std::vector<int> roots_by_urgency(const Board& board, int owner);

}  // namespace petri
