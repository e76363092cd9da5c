#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace petri {

struct RunOptions {
    std::string folder;
    std::string start_weights;  // empty for random ones
    std::optional<std::int64_t> seed;
    int games = 300'000;
    int threads = 1;
    int characters = 18'500;         // what the code leaves of a submission's 100,000
    std::optional<int> evaluations;  // these two override the recipe
    std::optional<int> rate_millionths;
};

// How hard to search and how fast to learn.
struct Pace {
    int evaluations = 0;  // of a thorough search
    float rate = 0;
};

// The recipe: as a run goes on, it searches more and learns more gently.
Pace pace_after(std::int64_t games);

// Plays one round into the folder for a run to learn from, perhaps on another machine. It goes by `start_weights`.
// A round that is there already is kept.
void play_for_run(const RunOptions& options, int round);

// The text of `start_weights`, rounded to `characters`. A few rounds of self-play show which weights matter.
std::string rounded_weights(const RunOptions& options);

// Trains until the folder's run has played `games`, going on from its checkpoint if it has one.
// A round whose games are in the folder already is learned from them, and not played.
// An interrupt saves a checkpoint and throws Interrupted.
void run_training(const RunOptions& options);

}  // namespace petri
