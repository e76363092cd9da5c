#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "referee/runs/tournament/schedule.h"
#include "referee/statistics/ladder.h"
#include "referee/statistics/tally.h"

namespace petri {

// Counts games and keeps the first few, so that memory stays flat however long a run is.
struct Examples {
    static constexpr std::size_t kKept = 100;

    static constexpr std::size_t kListed = 50;

    std::int64_t count = 0;
    std::vector<GameResult> first;
    std::size_t most_listed = kListed;  // on a page, each with a replay; only these keep a log in memory

    void add(const GameResult& game);
};

// The score by one property of the games.
struct Breakdown {
    struct Row {
        std::string label;
        Tally tally;
    };

    std::string name;
    std::map<int, Row> rows;  // in the order of showing

    // Those with games enough to mean something, if there are two to compare.
    std::vector<Row> telling_rows() const;
};

// Everything is as the pairing's first bot sees it. A tally counts each comparison of two seats that the bots held.
struct PairingStandings {
    std::array<int, 2> bots{};
    Tally tally;
    Pentanomial pentanomial;
    Pentanomial evidence;  // leaves out a pair that repeats an earlier one on the same board, move for move
    std::array<std::int64_t, 2> forfeits{};
    std::vector<Breakdown> breakdowns;
    Examples double_losses;            // the first game of each pair lost from both seats
    std::vector<Pentanomial> history;  // after every `stride` pairs
    std::int64_t stride = 1;
    std::int64_t pairs_played_alike = 0;  // each bot gave the answers that the other did in its place

    bool is_played_alike() const { return pairs_played_alike > 0 && pairs_played_alike == pentanomial.pairs(); }
};

struct TurnTimes {
    double slowest_first_ms = 0;
    double slowest_ms = 0;  // this and the mean leave out first turns
    double total_ms = 0;
    std::int64_t turns = 0;
    std::int64_t slow_turns = 0;  // over CodinGame's limit
    bool may_be_more = false;     // version 1 kept only each game's slowest
    std::int64_t games = 0;
    std::int64_t starved_games = 0;

    void add(const GameResult::Seat& seat, int turns_of_game);
    bool is_known() const { return turns > 0 || slowest_first_ms > 0; }
    double mean_ms() const { return turns > 0 ? total_ms / turns : 0; }
};

// What a report leaves out.
struct Selection {
    std::vector<Shard> missing_shards;
    std::vector<std::string> filters;
};

// A sample's log does not count: each shard has its own, and a report must not depend on how the games were shared out.
bool has_kept_log(const GameResult& game);

// A tournament's results so far. The Schedule's samples are added in order.
class Standings {
public:
    Standings(const Referee& referee, TournamentSettings settings, Selection selection = {});

    // Once the test has a verdict, further pairs are ignored: how many had been begun depends on the machine.
    void add_sample(std::span<const GameResult> games);

    const TournamentSettings& settings() const { return settings_; }
    const std::string& name(int bot) const { return settings_.bots[bot].name; }
    std::int64_t games() const { return games_; }
    const std::vector<PairingStandings>& pairings() const { return pairings_; }
    const std::vector<TurnTimes>& times() const { return times_; }
    const Examples& forfeits() const { return forfeits_; }
    const Examples& faults() const { return faults_; }  // the first game of each sample that the referee spoilt

    // The games that can be watched: those that a pairing's first bot lost, and the others.
    const Examples& kept_losses() const { return kept_losses_; }
    const Examples& other_kept_games() const { return other_kept_games_; }

    const Selection& selection() const { return selection_; }

    // Before the last that was added.
    std::int64_t missing_pairs() const {
        return settings_.shard.count > 1 || !selection_.filters.empty() ? 0 : samples_spanned_ - samples_;
    }

    // The test counts pairs up to the first that is missing, so that quick games cannot bias it.
    std::int64_t pairs_tested() const { return pairs_tested_; }
    double llr() const { return llr_; }
    std::optional<Hypothesis> verdict() const { return Sprt::verdict(llr_); }

    // With bounds either side of 0, bots that split every pair would keep the test going for ever.
    bool is_test_stuck() const;

    struct Ranked {
        int bot = 0;
        Rating rating;
    };
    std::vector<Ranked> ranking() const;  // best first

private:
    // One pairing's part of a sample.
    struct Meeting {
        const GameResult* first_game = nullptr;
        int half_points = 0;
    };
    using Meetings = std::map<std::size_t, Meeting>;

    void add_game(const GameResult& game, Meetings& meetings);
    void add_comparison(PairingStandings& pairing, const GameResult& game, int seat, int half_points);
    void add_meeting(std::size_t index, const Meeting& meeting, std::span<const GameResult> games);

    const Referee* referee_;
    TournamentSettings settings_;
    Selection selection_;
    Schedule schedule_;
    std::int64_t games_ = 0;
    std::vector<PairingStandings> pairings_;
    std::vector<TurnTimes> times_;
    Examples forfeits_;
    Examples faults_;
    Examples kept_losses_;
    Examples other_kept_games_;
    std::set<std::vector<std::int64_t>> pairs_on_chosen_boards_;
    std::int64_t samples_ = 0;
    std::int64_t samples_spanned_ = 0;
    std::int64_t pairs_tested_ = 0;
    double llr_ = 0;
};

}  // namespace petri
