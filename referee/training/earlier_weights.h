#pragma once

// Reads the weights of earlier releases, which were packed another way or had fewer features.

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "bot/evaluation/weights.h"

namespace petri {

// Throws std::out_of_range if the text is cut short.
std::vector<std::int8_t> unpack_version_1(std::u16string_view text);

// Gives both tables of the value's first layer, which begin at `start`, rows of zeros for the features that they lack.
template <typename Numbers>
void widen_first_layer(Numbers& numbers, std::size_t start, int features) {
    const std::size_t missing = std::size_t(kFeatures - features) * kFirstLayer;
    for (const int rows_before : {2 * features, features}) {
        numbers.insert(numbers.begin() + std::ptrdiff_t(start) + rows_before * kFirstLayer, missing, 0);
    }
}

// The features of a Weights of this size, which may be fewer than now. 0 if it cannot be one.
int features_in(std::size_t size_of_weights);

// Null if the bytes cannot be those of Weights.
std::unique_ptr<Weights> widened_weights(std::vector<std::int8_t> bytes);

}  // namespace petri
