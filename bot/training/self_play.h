#pragma once

#include <cstdint>
#include <vector>

#include "bot/search/tree.h"
#include "bot/training/samples.h"

namespace petri {

struct PlayedGame {
    std::vector<ValueSample> values;
    std::vector<PolicySample> policies;
    std::int64_t evaluations = 0;
    double value_error = 0;  // the network's squared errors on `values`, summed
};

// What the search made of one turn. Values are player 0's.
struct TurnResult {
    float searched = 0;  // the root's mean
    float played = 0;    // the value of the child that was played
    float trust = 0;     // TD's lambda: how much of the next turn's surprise is passed back
};

// Targets for the value, given that of the position after the last turn. Only surprises are passed back, so a
// deliberately poor move does not blame the position before it.
std::vector<float> value_targets(const std::vector<TurnResult>& turns, float last_value);

PolicySample policy_sample(const PolicyView& view, const Shortlist& list, Floats preferences);

// The official map of a seed.
State start_of_game(std::int64_t seed, int league);

// The search's settings for self-play: it looks at more of the unlikely actions, and keeps its preferences softer.
Tuning training_tuning();

// One game of `tree` against itself. The seed gives the map and every random choice.
PlayedGame play_self(Tree& tree, std::uint64_t seed, int evaluations);

}  // namespace petri
