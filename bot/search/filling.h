#pragma once

// A rule that turns a player's cells into organs. As it stands it harvests all that it can, fills the rest, and eats
// its harvests last. Its other members are there for a search to vary.

#include "bot/model/state.h"

namespace petri {

// A source that the nearest organism goes to.
struct Errand {
    Square source = 0;
    int from_turn = 0;
    bool eats = false;   // or else harvests
    bool alone = false;  // the others save the proteins for it
};

struct Filling {
    Bitboard cells;
    int spare_tentacles = 0;  // it leaves the proteins for so many
    std::array<Errand, 6> errands{};
    int spores_until = 0;  // a turn
    int saves_until = 0;   // before this turn it waits for A, sooner than pay two proteins for a mere cell
    int patience = 0;      // so many turns later than one organism would need, it begins to eat its harvests
    bool harvests = true;
    unsigned luck = 0;  // chooses among equal cells

    // With an action for each of `side`'s organisms that has none.
    JointAction added_to(JointAction joint, const State& state, int side) const;
};

}  // namespace petri
