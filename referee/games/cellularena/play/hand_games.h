#pragma once

// The games that a person plays against the levels. They are kept in memory, and any thread may use them.

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/replay/playback.h"
#include "referee/process/bot_process.h"

namespace petri {

// A built-in level, for a game that can be taken back. Its answer is always that of a bot which was fed the game so
// far. It remembers what it was sent, and starts again only when the game has left that line.
class Opponent {
public:
    // To the board after `turn`. Throws Error if the bot fails.
    Answer answer(const Playback& playback, int turn, int seat, int level);

private:
    struct Exchange {
        std::string input;
        Answer answer;
    };

    bool has_followed(const Playback& playback, int turn, int seat) const;

    std::unique_ptr<BotProcess> bot_;
    int level_ = 0;
    int start_ = 0;
    std::vector<Exchange> exchanges_;
};

struct HandSeating {
    int seat = 0;  // the person's
    int level = 1;

    bool operator==(const HandSeating&) const = default;
};

struct HandGame {
    std::string id;
    HandSeating seating;
    int taken_over_after = 0;  // the turns through this one are another game's
    std::shared_ptr<const Playback> playback;
};

class HandGames {
public:
    static constexpr std::size_t kMostKept = 1000;

    std::optional<HandGame> find(const std::string& id) const;
    std::vector<HandGame> all() const;  // the newest first

    // Each of these throws Error, and then changes nothing.

    HandGame start(std::int64_t seed, int league, HandSeating seating);

    // Plays the turn after `turn`, in place of any later ones. If `id` is not one of these games, or that one is
    // seated otherwise, a new game branches off `playback`.
    HandGame play(const std::string& id, const Playback& playback, int turn, HandSeating seating, const Move& move);

    HandGame take_back_to(HandGame game, int turn);

private:
    HandGame keep(HandGame game, MatchLog log);

    mutable std::mutex games_mutex_;
    std::vector<HandGame> games_;
    std::mutex opponent_mutex_;
    Opponent opponent_;
};

}  // namespace petri
