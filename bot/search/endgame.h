#pragma once

// The networks only estimate a count, and see little difference between growing now and later. These rules finish the
// job: they count exactly once the players are sealed off from each other, and keep a won game moving.

#include "bot/evaluation/value_network.h"
#include "bot/model/state.h"

namespace petri {

// Whether neither player can ever touch the other, or a cell that the other can reach.
bool is_sealed(const State& state);

// `side`'s actions for the turn, given what the search would play for both players.
JointAction with_endgame(const State& state, int side, const JointAction& searched, const ValueNetwork& network);

}  // namespace petri
