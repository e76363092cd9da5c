#pragma once

#include <vector>

#include "referee/record/frame.h"
#include "shared/game/board.h"

namespace petri {

// Two overlays: how many organs each player must grow to reach each free cell, and who gets there first.
std::vector<Overlay> reach_overlays(const Board& board);

}  // namespace petri
