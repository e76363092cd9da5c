#pragma once

// Rounds the weights so that they pack into fewer characters. The weights of one input are rounded to multiples of a
// step, which is larger the less they matter. Twice the `coarseness` doubles the steps, and saves about a bit a weight.
// At 0 every step is 1.

#include <vector>

#include "referee/training/parameters.h"
#include "referee/training/samples.h"

namespace petri {

// Changes the values of positions like `samples` as little as it can.
FloatList rounded_value(FloatList floats, const std::vector<ValueSample>& samples, float coarseness);

// The optimiser's squared gradients tell how much each row matters.
FloatList rounded_policy(const Parameters& parameters, float coarseness);

}  // namespace petri
