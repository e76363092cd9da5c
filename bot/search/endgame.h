#pragma once

// The networks see little difference between growing now and later, so they would idle in a won game.

#include "bot/evaluation/value_network.h"
#include "bot/model/state.h"

namespace petri {

// `side`'s actions for the turn, given what the search would play for both players. Idle organisms fill cells far from
// the enemy, if the game stays won and the network sees no harm in it.
JointAction with_safe_filling(const State& state, int side, const JointAction& searched, const ValueNetwork& network);

}  // namespace petri
