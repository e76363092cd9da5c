#pragma once

// The value learns most from many different games, and the policy from deep searches. So most turns of a game get a
// quick search, and a few a thorough one.

#include <cstdint>

#include "bot/search/tree.h"
#include "referee/training/played_games.h"

namespace petri {

constexpr int kGamesPerRound = 100;

RatedChoice rated(const Choice& choice, Floats preferences);

// One game. The seed gives the map and every random choice; `evaluations` are those of a thorough search.
SelfPlayGame play_self(const Networks& networks, std::uint64_t seed, int evaluations);

// The games of a run's round, which is numbered from 0.
Round play_round(const Networks& networks, std::int64_t run_seed, std::int64_t round, int evaluations, int threads);

}  // namespace petri
