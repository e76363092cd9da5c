#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>

#include "referee/runs/bot_error.h"
#include "referee/runs/league/planner.h"
#include "referee/runs/league/roster.h"
#include "referee/runs/scheduler.h"

namespace petri {

// Schedules the pairs that the Planner chooses, and stores each game as it ends.
class LeagueRun : private Scheduler {
public:
    // Without a number of games, it plays until it is interrupted.
    LeagueRun(LeagueStore& store, const Conditions& conditions, std::optional<std::int64_t> games);

    // A version that has changed is retired, and one that does not start is left out; the others play on.
    // In a batch either is an Error, once the others have played.
    void play(int jobs, const std::function<void()>& tick);

    std::optional<std::int64_t> games_wanted() const { return wanted_; }
    std::int64_t games_played() const { return played_; }

private:
    std::optional<GameOrder> next() override;
    void take(const PlayedGame& game) override;
    bool has_results() const override { return planner_.has_pairs(); }

    bool is_ready(int version);
    void set_aside(int version, const Error& error);
    void queue(const PairOrder& order);

    LeagueStore& store_;
    Conditions conditions_;
    std::optional<std::int64_t> wanted_;
    Planner planner_;
    Roster roster_;
    std::deque<GameOrder> queued_;  // game 2p + n is leg n of pair p
    std::int64_t begun_ = 0;
    std::int64_t played_ = 0;
    std::string unplayed_part_;  // of a batch, whose lender counts on all its games
};

}  // namespace petri
