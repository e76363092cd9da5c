#pragma once

#include <cstdint>
#include <memory>

#include "referee/training/parameters.h"
#include "referee/training/samples.h"

namespace petri {

// Means over a round. The value's errors are squared; the policy's is its loss above the least possible.
struct RoundReport {
    double positions = 0;  // in a game
    double value_error = 0;
    double fresh_value_error = 0;  // on the turns of the new games, before learning from them
    double policy_error = 0;
};

// All that a training run has learned and remembers. Its course depends on the seed alone: not on the number of
// threads, nor on where it was stopped and resumed.
struct Learner {
    std::int64_t seed = 0;
    std::int64_t games = 0;
    std::int64_t head_start = 0;    // the games that its first weights had had
    std::int64_t core_seconds = 0;  // spent on its first weights and since
    Parameters value;
    Parameters policy;
    Replay<ValueSample> value_replay;
    Replay<PolicySample> policy_replay;

    // From random weights, or from `start`.
    explicit Learner(std::int64_t run_seed, const Weights* start = nullptr);

    // The networks as they are now, at the bot's full precision.
    std::unique_ptr<Weights> weights() const;
    // The most precise that pack into so many characters.
    std::unique_ptr<Weights> weights_within(std::size_t characters) const;

    // Learns from the next round's games, and again from earlier ones.
    RoundReport learn(const Round& round, float rate, int threads);

    // A resumed run takes its samples back a round at a time, from the latest, for as long as it has room.
    bool has_room() const;
    void recall(const Round& round, int threads);

private:
    std::size_t room(std::size_t most_samples) const;
    void forget_oldest();
};

}  // namespace petri
