#pragma once

// The games of Cellularena that some files and folders hold: logs, replays from CodinGame, and stored runs.

#include <array>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/runs/store/store.h"
#include "referee/statistics/tally.h"
#include "referee/support/json_reader.h"

namespace petri {

// What a list says of a game of any kind. A puzzle has no places.
struct GameOutline {
    struct Place {
        std::string name;
        int rank = 0;
        std::optional<int> score;
    };

    std::vector<Place> places;  // by seat
    bool is_finished = true;
    std::optional<std::int64_t> seed;
    std::optional<int> turns;
    std::string ending;
};

// A game whose turns were kept.
struct ShelvedGame {
    std::string file;
    std::array<std::string, 2> names;
    int half_points = 0;  // player 0's: 0, 1 or 2
    std::int64_t id = 0;
    std::int64_t time = 0;  // when its file was written, in seconds since 1970
    std::string stamp;      // of the file, as it was read
    std::string arena{kMatchArena};
    bool is_copy = false;                       // of an earlier one on the shelf; it does not count again
    std::optional<JsonValue> held;              // what came through a pipe, which cannot be read twice
    std::shared_ptr<TemporaryFolder> unpacked;  // where its file is, if its run could not be converted
    GameOutline outline;

    int half_points_of(int seat) const { return seat == 0 ? half_points : 2 - half_points; }

    // Throws Error.
    JsonValue recording() const;
    MatchLog load() const;
};

struct ShelvedRun {
    std::string folder;
    RunKind kind = RunKind::Tournament;
};

struct GameShelf {
    std::vector<ShelvedGame> games;
    // By name, and then by opponent. A run also knows the games whose logs it did not keep.
    std::map<std::string, std::map<std::string, Tally>> results;
    std::vector<std::string> problems;   // each names a file that was skipped, and why
    std::vector<ShelvedGame> uncounted;  // puzzles, other games, and those that were stopped early
    std::vector<ShelvedRun> runs;
    int unread = 0;  // logs that there was no time for
    // How many games the runs kept no log of, by their names and ranks.
    std::vector<std::pair<GameOutline, std::int64_t>> unlogged;
};

// A folder is searched at any depth. "-" is stdin. Throws Error for a path that does not exist.
// The logs that are not counted are among the problems too.
GameShelf shelve(const std::vector<std::string>& paths);

// For folders that are looked at again and again: it reads only what has changed.
class ShelfKeeper {
public:
    struct Memory;

    ShelfKeeper();
    ~ShelfKeeper();

    // A path that does not exist holds nothing. After reading for `patience`, it leaves logs for the next time.
    GameShelf shelve(const std::vector<std::string>& paths, std::chrono::milliseconds patience);

private:
    std::unique_ptr<Memory> memory_;
};

}  // namespace petri
