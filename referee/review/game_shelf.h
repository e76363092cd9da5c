#pragma once

// The games of Cellularena that some files and folders hold: logs, replays from CodinGame, tournaments and leagues.

#include <array>
#include <map>
#include <string>
#include <vector>

#include "referee/record/match_log.h"
#include "referee/statistics/tally.h"

namespace petri {

// A game whose turns were kept.
struct ShelvedGame {
    std::string file;
    std::array<std::string, 2> names;
    int half_points = 0;     // player 0's: 0, 1 or 2
    std::string league_log;  // a league keeps its logs in its store, so `file` is only where this one would go

    int half_points_of(int seat) const { return seat == 0 ? half_points : 2 - half_points; }

    // Throws Error.
    MatchLog load() const;
};

struct GameShelf {
    std::vector<ShelvedGame> games;
    // By name, and then by opponent. A tournament or a league also knows the games whose logs it did not keep.
    std::map<std::string, std::map<std::string, Tally>> results;
    std::vector<std::string> problems;  // each names a file that was skipped, and why
};

// A folder is searched at any depth. What is named twice counts once. Throws Error for a path that does not exist.
GameShelf shelve(const std::vector<std::string>& paths);

}  // namespace petri
