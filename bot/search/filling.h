#pragma once

// A greedy rule that turns a player's cells into organs.

#include "bot/model/state.h"

namespace petri {

struct Filling {
    Bitboard cells;
    // The sources that it harvests go last. If it is patient, or needs their yield, they go only when time runs out.
    bool patient = true;
    int spare_tentacles = 0;  // it leaves the proteins for so many
    bool hoards = false;      // it harvests all that it can and eats late, since equal counts are decided by stock

    // Adds an action to `joint` for each of `side`'s organisms that has none.
    void add_to(JointAction& joint, const State& state, int side) const;
};

}  // namespace petri
