#pragma once

#include <vector>

#include "referee/games/cellularena/review/review.h"

namespace petri {

// The kinds that these games show, and first the one whose mending should help this bot most. It is a guess at what
// measure_worth would find, and docs/benchmarks.md compares the two.
std::vector<KindTotal> ranked_kinds(const std::vector<ReviewedGame>& games, const std::vector<PlacedMistake>& mistakes);

}  // namespace petri
