#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>

#include "referee/runs/league/planner.h"
#include "referee/runs/run_games.h"

namespace petri {

// Schedules the pairs that the Planner chooses, and stores each game as it ends.
class LeagueRun : private Scheduler {
public:
    // Without a number of games, it plays until it is interrupted.
    LeagueRun(Store& store, const Referee& referee, const Conditions& conditions, std::optional<std::int64_t> games);

    // A version that has changed is retired, and one that does not start is left out; the others play on.
    // In a batch either is an Error, once the others have played.
    void play(int jobs, const std::function<void()>& tick);

    std::optional<std::int64_t> games_wanted() const { return wanted_; }
    std::int64_t games_played() const { return played_; }

private:
    std::optional<GameOrder> next() override;
    void take(GameResult game) override;
    bool has_results() const override { return planner_.has_pairs() || played_ > 0; }

    void set_aside(const BotError& error);
    void queue(const PairOrder& order);

    Store& store_;
    Conditions conditions_;
    int stored_conditions_;
    std::optional<std::int64_t> wanted_;
    Planner planner_;
    Lineup lineup_;  // by version
    std::deque<GameOrder> queued_;
    std::int64_t begun_ = 0;
    std::int64_t played_ = 0;
    std::string unplayed_part_;  // of a batch, whose lender counts on all its games
};

}  // namespace petri
