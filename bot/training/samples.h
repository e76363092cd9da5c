#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <vector>

#include "bot/evaluation/policy_network.h"
#include "bot/evaluation/value_features.h"

namespace petri {

struct ValueSample {
    ValueFeatures features{};
    float target = 0;  // for player 0
};

// One organism's shortlist, and how the search came to rank it.
struct PolicySample {
    struct Candidate {
        std::array<std::uint16_t, 22> rows{};
        std::uint16_t head = 0;
        float target = 0;
    };

    std::array<std::uint16_t, 14> shared_rows{};
    std::array<Candidate, kShortlist> candidates{};
    int size = 0;
};

// The latest samples, up to a number.
template <typename Sample>
struct Replay {
    std::size_t capacity = 0;
    std::vector<Sample> ring;
    std::uint64_t added = 0;

    void add(const Sample& sample) {
        ring.reserve(capacity);
        if (ring.size() < capacity) ring.emplace_back();
        ring[added++ % capacity] = sample;
    }

    // Early samples come from poor play, so they are forgotten long before the ring is full.
    std::vector<Sample> draw(int count, std::mt19937_64& random) const {
        const std::uint64_t window = std::min<std::uint64_t>(ring.size(), added / 4 + 50'000);
        std::vector<Sample> batch(count);
        for (Sample& sample : batch) sample = ring[(added - 1 - random() % window) % capacity];
        return batch;
    }
};

}  // namespace petri
