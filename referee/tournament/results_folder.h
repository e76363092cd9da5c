#pragma once

// A tournament on disk: tournament.json, games.tsv and logs/. docs/formats.md has the format.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "referee/tournament/game_record.h"
#include "referee/tournament/journal.h"
#include "referee/tournament/settings.h"

namespace petri {

using GamesByNumber = std::map<std::int64_t, GameRecord>;

std::filesystem::path log_path(const std::filesystem::path& folder, std::int64_t game);

// The folder of a tournament that is being played.
class ResultsFolder {
public:
    // Starts one, or resumes one and puts its games in `stored`. Refuses one with other settings, or in use.
    ResultsFolder(const std::filesystem::path& folder, const TournamentSettings& settings, GamesByNumber& stored);

    const std::filesystem::path& path() const { return folder_; }
    void add(const GameRecord& record) { games_.append(record_line(record)); }

private:
    std::filesystem::path folder_;
    Descriptor claim_;
    Journal games_;
};

struct StoredTournament {
    TournamentSettings settings;
    GamesByNumber games;
};

// Merges folders of one tournament, such as its shards. Of a game that is in several, the first counts.
StoredTournament read_results(const std::vector<std::string>& folders);

}  // namespace petri
