#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "referee/bots/versions/version.h"
#include "referee/statistics/ladder.h"

namespace petri {

// Its rating is 0, and it is the first version of every league.
constexpr int kAnchor = 0;

// The last that the user added and has not retired.
const Version* newest_of(const std::vector<Version>& versions);

// Two versions, the lower number first.
using Pairing = std::array<int, 2>;

// The finished pairs of a league, added up.
class LeagueResults {
public:
    // `half_points` are the first version's.
    void add(std::int64_t pair, Pairing versions, int half_points);

    std::int64_t pairs() const { return pairs_; }
    std::int64_t pairs_of(int version) const;
    std::int64_t pairs_since_first_of(int version) const;  // anyone's
    bool has_lost_or_won_all(int version) const;

    Pentanomial between(int version, int other) const;  // as `version` sees them
    std::vector<Encounter> encounters() const;

    // The lower numbers that it has met, in the order in which their first pairs were begun.
    std::vector<int> earlier_opponents_of(int version) const;

private:
    struct Meetings {
        std::int64_t first_pair = 0;
        Pentanomial results;
    };
    struct Career {
        std::int64_t pairs = 0;
        std::int64_t half_points = 0;
        std::int64_t pairs_before = 0;  // anyone's
    };

    std::map<Pairing, Meetings> meetings_;
    std::vector<Career> careers_;
    std::int64_t pairs_ = 0;
};

}  // namespace petri
