#pragma once

namespace petri {

// The search's adjustable numbers. Those that measure values are in units of a node's spread.
struct Tuning {
    float exploration = 2.5F;
    float least_spread = 0.01F;
    float temperature = 1.1F;  // of the policy
    float root_temperature = 1.4F;
    float untried_penalty = 0.15F;  // for each logit that an action lies below the best
    float hint_visits = 0.5F;       // how many results an action's first guess counts for
    float recency = 2;              // 1 is a plain mean; 2 weighs a result by its number
    float open_after = 1;           // visits to a leaf before it becomes a node
    float probe_after = 100;        // visits to a node before it is probed
    float probe_temperature = 2;
    float least_probed_prior = 0.02F;
    float choice_temperature = 0.4F;  // lower trusts the means more, and the visits less
};

}  // namespace petri
