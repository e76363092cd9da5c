#pragma once

// Who plays next? First comes the user's question: the newest version meets the best before it until the verdict is in.
// Then it is placed among the others, and then the Matchmaker sharpens the whole table. There is no I/O here, so that a
// simulation can play leagues by the very same choices.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "referee/runs/league/league_results.h"
#include "referee/runs/referee.h"
#include "referee/statistics/matchmaker.h"

namespace petri {

class PairChooser {
public:
    explicit PairChooser(Yardsticks yardsticks, int comparisons_in_a_pair = 2)
        : yardsticks_(std::move(yardsticks)), results_(comparisons_in_a_pair) {}

    const std::vector<Version>& versions() const { return versions_; }
    const LeagueResults& results() const { return results_; }
    bool can_play(int version) const;

    void set_versions(std::vector<Version> versions);
    void leave_out(int version);

    // It counts on a pair that has begun, so that the next choice is not the same out of ignorance.
    void begin(std::int64_t pair, Pairing versions);
    void finish(std::int64_t pair, Pairing versions, int half_points);
    void forget(std::int64_t pair) { unfinished_.erase(pair); }
    void forget_unfinished() { unfinished_.clear(); }

    // A level that should be added before the next choice.
    std::optional<int> level_wanted();

    // None unless two versions can play.
    std::optional<Pairing> next();

private:
    void fit_if_stale();
    std::vector<Matchmaker::Candidate> candidates() const;
    void find_question();
    bool is_questions_turn() const;
    bool is_turn_to_place(int newest) const;

    Yardsticks yardsticks_;
    std::vector<Version> versions_;
    std::set<int> left_out_;
    LeagueResults results_;
    std::map<std::int64_t, Pairing> unfinished_;

    std::int64_t pairs_until_fit_ = 0;
    Matchmaker matchmaker_;
    std::optional<Pairing> question_;  // the rival and the newest, until that is settled
    bool is_table_ready_ = false;      // every version of the user's has a rating to choose a rival by
};

}  // namespace petri
