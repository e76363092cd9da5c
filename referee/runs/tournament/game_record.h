#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/runs/journal.h"
#include "shared/game/board.h"

namespace petri {

// What a tournament keeps of every game: one line of games.tsv.
struct GameRecord {
    struct Seat {
        int bot = 0;
        int score = 0;
        Status status = Status::Ok;
        std::int64_t first_us = 0;  // turn times in microseconds; the other two leave out the first turn
        std::int64_t mean_us = 0;
        std::int64_t max_us = 0;
        std::optional<int> slow_turns;    // unknown in version 1, as is `answers`
        std::optional<bool> was_starved;  // unknown before version 3
    };

    std::int64_t game = 0;
    std::int64_t seed = 0;
    int width = 0;
    int height = 0;
    int walls = 0;
    int sources = 0;
    int turns = 0;
    Ending ending = Ending::LastTurn;
    std::array<Seat, 2> seats;
    std::string forfeit;  // in words
    bool has_log = false;
    std::optional<std::int64_t> answers;       // a digest of both seats'
    int folder = 0;                            // not stored: which of a report's folders it was read from
    std::shared_ptr<const MatchLog> held_log;  // not stored: for the page, when no folder has the log

    // 0, 1 or 2 for a loss, a draw or a win.
    int half_points(int seat) const {
        return 1 + (seats[seat].score > seats[1 - seat].score) - (seats[seat].score < seats[1 - seat].score);
    }

    // The seat of the pairing's first bot.
    int first_seat() const { return static_cast<int>(game % 2); }

    bool is_loss() const { return half_points(first_seat()) == 0; }  // of the pairing's first bot
    bool can_be_watched() const { return has_log || held_log; }
};

GameRecord record_of(std::int64_t game, std::int64_t seed, std::array<int, 2> bots, const Board& start,
                     const MatchLog& log);

JournalFormat record_format();
std::string record_line(const GameRecord& record);

// Throws Error, naming the column.
GameRecord parse_record(std::string_view line);

}  // namespace petri
