#pragma once

// The two networks in floats, with their gradients.

#include <vector>

#include "referee/training/parameters.h"
#include "referee/training/samples.h"

namespace petri {

// Both losses are cross-entropies, and means over a batch.
struct Fit {
    double loss = 0;
    double error = 0;  // for the progress line. Value: the squared error. Policy: the loss above the least possible
    FloatList gradient;
    std::vector<float> outputs;  // a value for each sample, or a logit for each candidate
};

Fit fit_value(const FloatList& floats, const std::vector<ValueSample>& batch);
Fit fit_policy(const FloatList& floats, const std::vector<PolicySample>& batch);

// The error alone, which is quicker.
double value_error(const FloatList& floats, const std::vector<ValueSample>& batch);

// One step of learning. Each returns the batch's error before it.
double learn_value(Parameters& parameters, const std::vector<ValueSample>& batch, float rate);
double learn_policy(Parameters& parameters, const std::vector<PolicySample>& batch, float rate);

}  // namespace petri
