#pragma once

// Games for other machines. A batch is a league of its own, with the versions that it needs and pairs that are ordered
// but not played. `petri league run` plays just those.

#include <cstdint>
#include <string>
#include <vector>

#include "referee/runs/store/store.h"

namespace petri {

// Shares the games that tell most among new batches in `folders`. Bots that have files of their own stay at home.
// If it throws Error, nothing has changed.
void lend_games(Store& store, const Referee& referee, const Conditions& conditions,
                const std::vector<std::string>& folders, std::int64_t games);

}  // namespace petri
