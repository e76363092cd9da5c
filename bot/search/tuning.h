#pragma once

namespace petri {

// The search's adjustable numbers. Those that weigh values are in units of a node's spread.
struct Tuning {
    float exploration = 2.9F;
    float least_spread = 0.006F;
    float temperature = 1.1F;  // of the policy
    float root_temperature = 1.3F;
    float untried_penalty = 0.2F;      // for each logit that an action lies below the best
    float recency = 1.35F;             // 1 is a plain mean; 2 weighs a result by its number
    float choice_temperature = 0.18F;  // lower trusts the means more, and the visits less
    float history_weight = 1;
    float history_kept = 0.35F;  // from one turn to the next
};

}  // namespace petri
