#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "referee/runs/run_games.h"
#include "referee/runs/store/stored_games.h"
#include "referee/runs/tournament/standings.h"

namespace petri {

struct TournamentPlan {
    std::optional<int> pairs;  // of each pairing; without it, until the test has a verdict
    int jobs = 1;
    std::string folder;  // may be empty
    KeptLogs logs = KeptLogs::Losses;
    bool is_for_a_page = false;  // which shows losses and forfeits, even those whose logs are not stored
};

// Schedules the games of Schedule in order, and counts them in that order.
class Tournament : private Scheduler {
public:
    // The settings' bots are made from `players`.
    Tournament(const TournamentSettings& settings, Lineup& lineup, std::vector<GameOrder::Seat> players,
               TournamentPlan plan);

    // Plays what is not stored yet. After an exception, Interrupted too, the standings so far are still good.
    void play(const std::function<void()>& tick);

    const Standings& standings() const { return standings_; }
    std::optional<std::int64_t> games_planned() const;

private:
    std::optional<GameOrder> next() override;
    void take(GameResult game) override;
    bool has_results() const override {
        return standings_.games() > 0 || (standings_.faults().count == 0 && !waiting_.empty());
    }

    void open_store();
    void count_whole_samples();
    bool is_decided() const;

    Lineup& lineup_;
    std::vector<GameOrder::Seat> players_;
    TournamentPlan plan_;
    Standings standings_;
    Schedule schedule_;
    std::int64_t end_;                            // the first game past the plan
    std::map<std::int64_t, GameResult> waiting_;  // finished, but behind a game that is not
    std::optional<Store> store_;
    std::int64_t next_to_play_ = 0;
    std::int64_t next_to_count_ = 0;
};

}  // namespace petri
