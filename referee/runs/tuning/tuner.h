#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/runs/lineup.h"
#include "referee/runs/tournament/tournament.h"
#include "referee/runs/tuning/trial.h"
#include "referee/runs/tuning/tuning_settings.h"
#include "referee/statistics/spsa.h"

namespace petri {

// Schedules the trials of SPSA, a batch at a time.
class Tuner : private Scheduler {
public:
    // The lineup is the one bot. With a folder, each trial is stored there, and the stored ones are not played again.
    Tuner(Lineup& lineup, TuningSettings settings, std::string folder);

    void play(int trials, int jobs, const std::function<void()>& tick);

    // The result against the start, on maps that took no part in the tuning.
    Tournament check(int pairs, int jobs) const;

    const BotProgram& bot() const { return lineup_[0].program(); }
    const std::vector<Parameter>& parameters() const { return settings_.parameters; }
    const Spsa& spsa() const { return spsa_; }
    std::int64_t trials_played() const { return std::ssize(trials_); }
    std::int64_t trials_learnt() const { return std::ssize(spsa_.history()) - 1; }

    // Among the trials learnt from. They count as losses.
    struct Forfeits {
        std::int64_t count = 0;
        std::vector<std::string> examples;  // in words, each of other values
    };
    const Forfeits& forfeits() const { return forfeits_; }

    // Of the games that this process has played: a folder does not keep it.
    std::int64_t games_played_now() const { return games_played_now_; }
    std::int64_t starved_games() const { return starved_games_; }

private:
    std::optional<GameOrder> next() override;
    void take(const PlayedGame& game) override;
    bool has_results() const override { return !trials_.empty(); }

    void open_folder();
    std::int64_t end_of_batch() const { return std::min(planned_, trials_learnt() + settings_.batch); }
    void learn_from_whole_batches();
    std::string given_with(const std::vector<std::string>& arguments) const;

    Lineup& lineup_;
    TuningSettings settings_;
    std::string folder_path_;
    Spsa spsa_;
    std::optional<RunFolder> folder_;
    std::optional<Journal> journal_;
    std::int64_t planned_ = 0;
    std::int64_t next_game_ = 0;  // games 2t and 2t + 1 are trial t
    std::map<std::int64_t, Trial> half_played_;
    std::map<std::int64_t, Trial> trials_;
    Forfeits forfeits_;
    std::int64_t games_played_now_ = 0;
    std::int64_t starved_games_ = 0;
    bool has_warned_ = false;
};

}  // namespace petri
