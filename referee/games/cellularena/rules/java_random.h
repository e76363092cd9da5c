#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "referee/support/sha1.h"

namespace petri {

// Java's SHA1PRNG and the ways in which java.util.Random draws from it. A seed gives the official map only
// if every draw takes exactly the same bytes.
class JavaRandom {
public:
    explicit JavaRandom(std::int64_t seed);

    bool coin();
    double fraction();
    int below(int bound);
    int range(int lowest, int past_highest);

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (int size = static_cast<int>(items.size()); size > 1; --size)
            std::swap(items[size - 1], items[below(size)]);
    }

private:
    std::uint32_t bits(int count);
    void next_block();

    Sha1 state_{};
    Sha1 block_{};
    std::size_t used_ = block_.size();
};

}  // namespace petri
