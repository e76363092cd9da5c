#pragma once

#include <array>
#include <cstdint>

namespace petri {

struct Tally {
    std::array<std::int64_t, 3> by_half_points{};

    std::int64_t losses() const { return by_half_points[0]; }
    std::int64_t draws() const { return by_half_points[1]; }
    std::int64_t wins() const { return by_half_points[2]; }
    std::int64_t games() const { return wins() + draws() + losses(); }
    double score() const { return (wins() + 0.5 * draws()) / games(); }

    Tally reversed() const { return {{wins(), draws(), losses()}}; }

    Tally& operator+=(const Tally& other) {
        for (int half_points = 0; half_points < 3; ++half_points)
            by_half_points[half_points] += other.by_half_points[half_points];
        return *this;
    }
};

}  // namespace petri
