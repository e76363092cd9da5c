#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace petri {

struct Parameter {
    std::string name;
    double start = 0;
    double lowest = 0;
    double highest = 0;
    double step = 0;  // how far to either side it is tried
    bool is_integer = false;

    bool operator==(const Parameter&) const = default;
};

using Values = std::vector<double>;  // one for each parameter

// Simultaneous perturbation stochastic approximation. Each trial moves every parameter a step up or down at random,
// and plays that against its mirror image; all parameters then move a little towards the winner. One pair of games
// says almost nothing, but it says it about every parameter at once, and the noise averages out.
class Spsa {
public:
    Spsa(std::vector<Parameter> parameters, std::int64_t seed);

    // The two sides of a trial about the present values. `side` is 1 or -1.
    Values probe(std::int64_t trial, int side) const;

    // `lead` is side 1's wins less its losses, as if in two games. Trials are learnt from in order.
    void learn(double lead);

    // The present values still jitter, so the result is their mean over the later half of the trials.
    Values result() const;

    // The start, then the values after each trial.
    const std::vector<Values>& history() const { return history_; }

private:
    std::vector<int> directions(std::int64_t trial) const;
    Values made_legal(Values values) const;

    std::vector<Parameter> parameters_;
    std::int64_t seed_;
    std::vector<Values> history_;
};

}  // namespace petri
