#pragma once

// The games that a person plays against the levels. They are kept in memory, and any thread may use them.

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/play/opponent.h"

namespace petri {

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
