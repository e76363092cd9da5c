#pragma once

#include <functional>
#include <optional>
#include <string>

#include "referee/runs/tournament/tournament.h"
#include "referee/runs/tuning/tuning.h"

namespace petri {

// Schedules the trials of SPSA, a batch at a time.
class Tuner : private Scheduler {
public:
    // The lineup is the one bot. With a folder, each game is stored there, and the stored ones are not played again.
    Tuner(Lineup& lineup, TuningSettings settings, const std::string& folder);

    // A shard plays only its share of the next batch.
    void play(int trials, std::optional<Shard> shard, int jobs, const std::function<void()>& tick);

    // The result against the start, on maps that took no part in the tuning.
    Tournament check(int pairs, int jobs) const;

    const TuningRun& tuning() const { return tuning_; }

private:
    std::optional<GameOrder> next() override;
    void take(GameResult game) override;
    bool has_results() const override { return has_results_; }

    GameOrder::Seat seat_with(const std::vector<std::string>& values) const;

    Lineup& lineup_;
    TuningRun tuning_;
    std::optional<Store> store_;
    std::int64_t planned_ = 0;
    Shard shard_;
    std::int64_t next_game_ = 0;
    bool has_results_ = false;
    bool has_warned_ = false;
};

// The closing match of a stored run, if it has been played since the last trial.
std::optional<Standings> stored_check(const Referee& referee, const Store& store, const TuningRun& tuning);

}  // namespace petri
