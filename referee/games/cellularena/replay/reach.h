#pragma once

#include <vector>

#include "referee/record/frame.h"
#include "shared/game/distances.h"

namespace petri {

// How many organs `seat` must grow to reach each cell.
Distances growth_distances(const Board& board, int seat);

// Counts of the free cells that a player can reach.
struct ReachableGround {
    int first = 0;      // before the enemy
    int alone = 0;      // and the enemy never
    int contested = 0;  // and the enemy too
};

ReachableGround ground_of(const Board& board, int seat);

// Two overlays: how many organs each player must grow to reach each free cell, and who gets there first.
std::vector<Overlay> reach_overlays(const Board& board);

}  // namespace petri
