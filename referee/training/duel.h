#pragma once

// Paired games between two versions of the search, in one process and stopped once both agree on the winner.
// It is several times cheaper than a tournament, and takes weights that were never built into a bot.

#include <cstdint>
#include <string>
#include <vector>

#include "shared/game/constants.h"

namespace petri {

struct DuelOptions {
    std::vector<std::string> weights;  // the first player's and the second's
    // NAME=VALUE sets a tunable or `evals` for both players. NAME=A/B gives A to the first and B to the second, or
    // in half the pairs the reverse, so that any number of settings are compared on the same games.
    std::vector<std::string> settings;
    int pairs = 200;
    int turns = kLastTurn;  // a game that is still open then scores what the two searches make of it
    int threads = 1;
    std::int64_t seed = 1;
};

// The scores, as lines of text. After an interrupt they are those of the pairs that were finished.
std::string run_duel(const DuelOptions& options);

}  // namespace petri
