#pragma once

#include "bot/search/tree.h"

namespace petri {

// The network's value of the root's child, for player 0.
float value_after(Tree& tree, const Picks& picks);

// A short search never tries most actions, so the policy would never learn that it had overlooked one. This values
// each action at the root once, with all other organisms at their favourites, and corrects its hint and its prior by
// the difference that it alone makes.
void probe_root(Tree& tree);

}  // namespace petri
