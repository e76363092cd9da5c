#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "bot/training/learner.h"

namespace petri {

struct RunOptions {
    std::string folder;
    std::string start_weights;  // empty for random ones
    std::optional<std::int64_t> seed;
    int games = 300'000;
    int threads = 1;
    int characters = 18'400;         // what the code leaves of a submission's 100,000
    std::optional<int> evaluations;  // these two override the recipe
    std::optional<int> rate_millionths;
};

// The recipe: as a run goes on, it searches more and learns more gently.
Pace pace_after(std::int64_t games);

// Trains until the folder's run has played `games`, going on from its checkpoint if it has one.
// An interrupt saves a checkpoint and throws Interrupted.
void run_training(const RunOptions& options);

}  // namespace petri
