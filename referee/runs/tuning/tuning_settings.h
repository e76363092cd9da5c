#pragma once

#include <cstdint>
#include <vector>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/runs/contestant.h"
#include "referee/runs/run_folder.h"
#include "referee/statistics/spsa.h"

namespace petri {

// All that decides a tuning run's trials, but not how many are played.
struct TuningSettings {
    std::vector<Parameter> parameters;
    int league = 0;
    TimeLimits limits;
    std::int64_t seed = 1;
    int batch = 16;  // trials about the same values; it is fixed, so that the result does not depend on the jobs
};

// Writes them to a new folder, and refuses a folder that holds others.
void store_or_compare(const RunFolder& folder, const TuningSettings& settings, const Contestant& bot);

}  // namespace petri
