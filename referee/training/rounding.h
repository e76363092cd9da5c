#pragma once

// Rounds the weights so that they pack into fewer characters. The weights of one input are rounded to multiples of a
// step, which is larger the less they matter. Twice the `coarseness` doubles the steps, and saves about a bit a weight.
// At 0 every step is 1.

#include <vector>

#include "referee/training/parameters.h"
#include "referee/training/samples.h"

namespace petri {

// The value's layers. It changes the values of positions like `samples` as little as it can.
FloatList rounded_value(FloatList floats, const std::vector<ValueSample>& samples, float coarseness);

// Rounds a table whose rows are picked and added up: the value's patterns, or the policy. Samples tell how much each
// row matters, and which of its weights can stand in for each other.
class RowRounder {
public:
    RowRounder(const FloatList& value, const std::vector<ValueSample>& samples);
    RowRounder(const FloatList& policy, const std::vector<PolicySample>& samples);

    FloatList rounded(FloatList floats, float coarseness) const;

private:
    void observe(const float* slopes, float weight);
    void find_stand_ins();

    std::size_t start_;
    FloatList moments_;  // a square for each row
};

}  // namespace petri
