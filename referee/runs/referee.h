#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "referee/process/launch.h"
#include "referee/runs/game_result.h"

namespace petri {

// The rules and the clock. Games count together only if these are the same.
struct Conditions {
    int league = 0;
    TimeLimits limits;

    bool operator==(const Conditions&) const = default;
};

// One machine's share of a run.
struct Shard {
    int number = 1;
    int count = 1;

    bool operator==(const Shard&) const = default;
};

struct GameOrder {
    struct Seat {
        int bot = 0;      // in the Lineup
        int version = 0;  // in the result: one bot may play as several, with other arguments
        std::string name;
        std::string given;
        std::vector<std::string> extra_arguments;
    };

    std::int64_t number = 0;
    Conditions conditions;
    std::int64_t seed = 0;
    std::vector<Seat> seats;
    std::string map;        // the text of a board to play on, in place of the seed's
    bool is_brief = false;  // the last few turns will do
};

// The n-th game of a run, between a pair's two sides.
inline GameOrder game_of_pair(std::int64_t number, const Conditions& conditions, std::int64_t seed,
                              GameOrder::Seat first, GameOrder::Seat second) {
    if (number % 2 == 1) std::swap(first, second);
    return {number, conditions, seed, {std::move(first), std::move(second)}};
}

struct PlayedGame {
    GameOrder order;
    GameResult result;
    std::vector<ProcessReport> processes;
};

// The built-in bots that ratings are measured from.
struct Yardsticks {
    std::string anchor;
    std::string level_bot;  // with a level's number after it
    int levels = 0;
    int level_of_anchor = 0;
    double elo_of_a_level = 0;  // roughly
};

// One of the ways to sort games for a breakdown of the score.
struct Category {
    std::string_view breakdown;  // such as "walls"
    int order = 0;               // among that breakdown's
    std::string label;
};

// All that a run knows of a game. It is used from several threads at once.
class Referee {
public:
    virtual ~Referee() = default;

    // Starts a bot for each seat. Throws Interrupted, and Error for a fault that is no bot's.
    virtual PlayedGame play(const GameOrder& order, std::vector<BotCommand> bots) const = 0;

    // Leagues count from 1.
    virtual int top_league() const = 0;

    // One for each breakdown, always in the same order.
    virtual std::vector<Category> categories_of(const GameResult& game) const = 0;

    virtual const Yardsticks& yardsticks() const = 0;

    // Whether a few games tell this built-in strategy from any other, so that its results outlast an upgrade.
    virtual bool is_known_by_its_play(const std::string& strategy) const = 0;

    // A digest of how `program` plays that strategy in a few games.
    virtual std::string signature_of(const std::string& program, const std::string& strategy) const = 0;
};

}  // namespace petri
