#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/process/frozen_bot.h"
#include "referee/statistics/spsa.h"
#include "referee/tournament/journal.h"
#include "referee/tournament/standings.h"

namespace petri {

// All that decides a tuning run's trials, but not how many are played.
struct TuningSettings {
    std::vector<Parameter> parameters;
    int league = 0;
    TimeLimits limits;
    std::int64_t seed = 1;
    int batch = 16;  // trials about the same values; it is fixed, so that the result does not depend on the jobs
};

// A line of trials.tsv: the trial's number and its lead. Throws Error.
std::pair<std::int64_t, int> parse_trial(std::string_view line);

class Tuner {
public:
    // With a folder, each trial is stored there, and the stored ones are not played again.
    Tuner(const FrozenBot& bot, TuningSettings settings, std::string folder);

    void play(int trials, int jobs);

    // The result against the start, on maps that took no part in the tuning.
    Standings check(int pairs, int jobs) const;

    const std::vector<Parameter>& parameters() const { return settings_.parameters; }
    const Spsa& spsa() const { return spsa_; }
    std::int64_t trials_learnt() const { return std::ssize(spsa_.history()) - 1; }

private:
    void open_folder();
    void play_batch(std::int64_t end, int jobs, const std::function<void()>& tick);
    int play_trial(std::int64_t trial);

    const FrozenBot& bot_;
    TuningSettings settings_;
    std::string folder_;
    Spsa spsa_;
    Descriptor claim_;

    std::mutex mutex_;  // for all that follows
    std::optional<Journal> journal_;
    std::map<std::int64_t, int> leads_;
    int forfeits_ = 0;
};

}  // namespace petri
