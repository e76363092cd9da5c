#pragma once

namespace petri {

// The search's adjustable numbers. Those that weigh values are in units of a node's spread.
struct Tuning {
    float exploration = 2.9F;
    float least_spread = 0.02F;
    float temperature = 1;  // of the policy
    float root_temperature = 1.3F;
    float untried_penalty = 0.25F;    // for each logit that an action lies below the best
    float recency = 1.7F;             // 1 is a plain mean; 2 weighs a result by its number
    float choice_temperature = 0.3F;  // lower trusts the means more, and the visits less
};

}  // namespace petri
