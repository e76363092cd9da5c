#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "bot/training/parameters.h"
#include "bot/training/samples.h"

namespace petri {

constexpr int kGamesPerRound = 100;

// How hard to search and how fast to learn.
struct Pace {
    int evaluations = 0;  // a turn, beyond the root's probe
    float rate = 0;
};

// The large tables are rounded to multiples of these. Each doubling saves a bit a weight.
struct Precision {
    int value_step = 1;
    int policy_step = 1;
};

struct RoundReport {
    std::int64_t positions = 0;
    std::int64_t evaluations = 0;
    double value_error = 0;
    double fresh_value_error = 0;  // on the new games, before learning from them
    double policy_error = 0;
};

// All that a training run has learned and remembers. Its course depends on the seed alone: not on the number of
// threads, nor on where it was stopped and resumed.
struct Learner {
    std::int64_t seed = 0;
    std::int64_t games = 0;
    Parameters value;
    Parameters policy;
    Replay<ValueSample> value_replay{1'500'000};
    Replay<PolicySample> policy_replay{600'000};

    // From random weights, or from `start`.
    explicit Learner(std::int64_t run_seed, const Weights* start = nullptr);

    // The networks as the bot would play them now.
    std::unique_ptr<Weights> weights(Precision precision) const;
    // The most precise that pack into so many characters.
    std::unique_ptr<Weights> weights_within(std::size_t characters) const;

    // Plays kGamesPerRound games, and learns from them and from earlier ones.
    RoundReport play_round(Pace pace, int threads);
};

}  // namespace petri
