#pragma once

// Knows a pair or a game again in another store of the same league: a batch, or a backup. Its number is not enough,
// since each store goes on numbering by itself.

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <unordered_set>

#include "referee/runs/league/store.h"

namespace petri {

// Of every pair, finished or not.
std::unordered_set<std::size_t> pair_fingerprints(const LeagueStore& store);

struct FingerprintedGame {
    std::size_t fingerprint = 0;
    std::string name;  // as that of its log
    std::array<int, 2> versions{};
    int half_points = 0;  // the first version's
};

void for_each_game(const LeagueStore& store, int conditions,
                   const std::function<void(const FingerprintedGame&)>& visit);

}  // namespace petri
