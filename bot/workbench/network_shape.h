#pragma once

// What a file of weights must agree with: the size of each table of Weights, and what the features mean.

#include <cstddef>
#include <string>
#include <vector>

#include "bot/evaluation/value_features.h"

namespace petri {

// So many rows of so many bytes. A row belongs to one input.
struct Table {
    std::size_t rows = 0;
    std::size_t columns = 0;
};

// The tables in their order.
using Shape = std::vector<Table>;

Shape shape_of_weights();
// Files of version 2 do not tell their shape, which is this.
Shape shape_of_version_2();

std::size_t size_of(const Shape& shape);

// A player's counts, with the retired ones, in the order of the weights' rows.
std::array<std::uint8_t, kFeatures> features_by_row(const State& state, const Territory& territory, int side);

// A hash of the shape, and of the features of every position of a made-up game. So it changes by itself when a feature
// is edited.
std::string network_hash();

// A network can grow by new rows at the end of a table, and new tables after the last. With those at 0 it plays as
// it did.
bool can_grow(const Shape& from, const Shape& to);

template <typename Numbers>
Numbers grown(Numbers numbers, Shape from, const Shape& to) {
    from.resize(to.size());
    std::size_t start = 0;
    for (std::size_t i = 0; i < to.size(); ++i) {
        const std::size_t had = size_of({from[i]});
        numbers.insert(numbers.begin() + std::ptrdiff_t(start + had), size_of({to[i]}) - had, 0);
        start += size_of({to[i]});
    }
    return numbers;
}

}  // namespace petri
