#pragma once

#include <vector>

#include "bot/search/tree.h"
#include "bot/workbench/opinion.h"

namespace petri::engine {

// For an action that has its parent.
inline Step step_for(const Action& action) {
    return {coord_of(action.parent), coord_of(action.target), action.type, action.facing};
}

// What the search has found at its root, for each of the reader's organisms that has a choice.
std::vector<Organism> candidates_in(const Tree& tree);

}  // namespace petri::engine
