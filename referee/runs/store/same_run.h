#pragma once

// A run is resumed, or joined to another part of itself, only with the same settings and the same bots.

#include <string>
#include <vector>

#include "referee/runs/lineup.h"
#include "referee/runs/store/store.h"
#include "referee/support/json.h"
#include "referee/support/json_reader.h"

namespace petri {

// A JSON object whose keys are named after flags. `shard` and `map_files` may differ within one run.
JsonValue settings_of(const Store& store);
Json json_of(const Conditions& conditions);  // as a part of them

// Starts a tournament or a tuning run, or resumes one. A store without results takes any run, so that a false start
// does not spoil it. The first store that a lineup comes to keeps its notes. Throws Error if the run there is another.
void begin_or_resume(Store& store, const std::string& settings, const Conditions& conditions,
                     const std::vector<GameOrder::Seat>& players, Lineup& lineup);

// Throws Error if they are not parts of one tournament or tuning run.
void require_same_run(const Store& one, const Store& other);

// Adds the games of shards or batches to the run in `folder`, which for shards need not be there yet. The pairs that a
// batch has not played are left for the league's next run. Throws Error at a part that is of another run.
void merge_runs(const std::filesystem::path& folder, const std::vector<std::string>& parts);

}  // namespace petri
