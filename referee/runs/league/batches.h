#pragma once

// Games for other machines. A batch is a league of its own, with the versions that it needs and pairs that are ordered
// but not played. `petri league run` plays just those.

#include <cstdint>
#include <string>
#include <vector>

#include "referee/runs/league/store.h"

namespace petri {

// Shares the games that tell most among new batches in `folders`. Bots that have files of their own stay at home.
void lend_games(LeagueStore& store, const Conditions& conditions, const std::vector<std::string>& folders,
                std::int64_t games);

// Returns how many of the batch's games were new. Those that it has not played are left for the next run here.
std::int64_t merge_games(LeagueStore& store, const std::string& folder);

}  // namespace petri
