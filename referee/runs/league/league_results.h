#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "referee/bots/versions/version.h"
#include "referee/statistics/ladder.h"

namespace petri {

// The first version of every league. See LeagueResults::anchor_among.
constexpr int kAnchor = 0;

// The last that the user added and has not retired.
const Version* newest_of(const std::vector<Version>& versions);

// Two versions, the lower number first.
using Pairing = std::array<int, 2>;

// The finished pairs of a league, added up.
class LeagueResults {
public:
    explicit LeagueResults(int comparisons_in_a_pair = 2)
        : none_(Pentanomial::for_comparisons(comparisons_in_a_pair)) {}

    // `half_points` are the first version's.
    void add(std::int64_t pair, Pairing versions, int half_points);

    std::int64_t pairs() const { return pairs_; }
    std::int64_t pairs_of(int version) const;
    std::int64_t pairs_since_first_of(int version) const;  // anyone's
    bool has_lost_or_won_all(int version) const;

    // The version whose rating is 0: a built-in if the league began with one, and otherwise the first that has played.
    int anchor_among(const std::vector<Version>& versions) const;

    Pentanomial between(int version, int other) const;  // as `version` sees them
    std::vector<Encounter> encounters() const;

    // The lower numbers that it has met, in the order in which their first pairs were begun.
    std::vector<int> earlier_opponents_of(int version) const;

private:
    struct Meetings {
        Meetings(std::int64_t pair, Pentanomial none) : first_pair(pair), results(std::move(none)) {}

        std::int64_t first_pair;
        Pentanomial results;
    };
    struct Career {
        std::int64_t pairs = 0;
        std::int64_t half_points = 0;
        std::int64_t pairs_before = 0;  // anyone's
    };

    int half_points_in_a_pair() const { return 2 * none_.comparisons(); }

    Pentanomial none_;
    std::map<Pairing, Meetings> meetings_;
    std::vector<Career> careers_;
    std::int64_t pairs_ = 0;
};

}  // namespace petri
