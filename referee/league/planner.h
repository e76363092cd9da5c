#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "referee/league/stored_games.h"
#include "referee/league/version.h"
#include "referee/statistics/matchmaker.h"

namespace petri {

// Chooses a league's next pair. It follows what other processes add, retire and play, and brings in levels.
class Planner {
public:
    Planner(LeagueStore& store, int conditions, int claim);

    // None unless two versions can play.
    std::optional<PairOrder> next();

    // For as long as this object lasts.
    void leave_out(int version);

    // Forgets the orders that it has given, which anyone may then adopt.
    void give_up_orders();

    const std::vector<Version>& versions() const { return versions_; }
    bool has_pairs() const { return last_pair_ > 0; }

private:
    bool can_play(int version) const;
    void catch_up();
    void refit();
    std::optional<int> level_wanted() const;

    LeagueStore& store_;
    int conditions_;
    int claim_;
    bool is_batch_;  // which has its orders already

    std::vector<Version> versions_;
    std::set<int> left_out_;
    std::map<std::array<int, 2>, Pentanomial> results_;
    std::vector<std::int64_t> pairs_;  // by version
    std::int64_t last_pair_ = 0;
    std::int64_t pairs_since_fit_ = 0;
    std::int64_t seen_changes_ = -1;
    bool needs_fit_ = true;
    std::map<std::int64_t, std::array<int, 2>> unfinished_;
    Matchmaker matchmaker_;
};

// What the matchmaker is told of each version: the newest matters most, and then those near the top.
std::vector<Matchmaker::Candidate> candidates_of(const std::vector<Version>& versions);

// The matchmaker is fitted again after this many pairs: often while a version is new, since a pair then moves it far.
std::int64_t pairs_between_fits(std::int64_t fewest_pairs_of_a_version);

}  // namespace petri
