#pragma once

// A tournament on disk.

#include <map>
#include <string>
#include <vector>

#include "referee/runs/journal.h"
#include "referee/runs/run_folder.h"
#include "referee/runs/tournament/game_record.h"
#include "referee/runs/tournament/settings.h"

namespace petri {

using GamesByNumber = std::map<std::int64_t, GameRecord>;

// Starts one in `folder`, or resumes one and puts its games in `stored`. Refuses one with other settings.
Journal open_results(const RunFolder& folder, const TournamentSettings& settings, GamesByNumber& stored);

struct StoredTournament {
    TournamentSettings settings;
    GamesByNumber games;
    std::vector<Shard> missing_shards;  // the first hundred
};

// Merges folders of one tournament, such as its shards. Of a game that is in several, the first counts.
StoredTournament read_results(const std::vector<std::string>& folders);

// On which the first bot lost a game, each once.
std::vector<std::int64_t> seeds_lost_in(const StoredTournament& tournament);

}  // namespace petri
