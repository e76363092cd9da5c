#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "referee/process/launch.h"
#include "referee/runs/game_result.h"

namespace petri {

constexpr int kMostPlayers = 4;

// Which game, as the user named it. With neither a path nor a command, it is Petri's own.
struct GameChoice {
    std::string path;     // of one that was made with CodinGame's SDK
    std::string command;  // of a referee that starts the bots itself
    std::vector<std::string> parameters;
    std::string folder;  // that those are relative to; empty for the current one

    bool is_own() const { return path.empty() && command.empty(); }
};

// The rules and the clock. Games count together only if these are the same.
struct Conditions {
    int league = 0;
    TimeLimits limits;
    int players = 2;
    std::string rules;  // a digest of another game's referee and parameters, wherever they are kept
    GameChoice choice;

    // How often a pair compares a challenger with the copies of its rival.
    int comparisons_in_a_duel() const { return players * (players - 1); }

    bool operator==(const Conditions& other) const {
        return league == other.league && limits == other.limits && players == other.players && rules == other.rules;
    }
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

// The n-th game of a run, between a pair's sides. Copies of the last side fill any seats that are left.
inline GameOrder game_of_pair(std::int64_t number, const Conditions& conditions, std::int64_t seed,
                              std::vector<GameOrder::Seat> sides) {
    sides.resize(conditions.players, GameOrder::Seat(sides.back()));
    std::ranges::rotate(sides, sides.end() - number % conditions.players);
    return {number, conditions, seed, std::move(sides)};
}

struct PlayedGame {
    GameOrder order;
    GameResult result;
    std::vector<ProcessReport> processes;
};

// The built-in bots that ratings are measured from, if the game has any.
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

    // Starts a bot for each seat. The referee's own failure is a fault in the result. Throws Interrupted and Error.
    virtual PlayedGame play(const GameOrder& order, std::vector<BotCommand> bots) const = 0;

    // These two may have to build the game. They throw Error.
    virtual Conditions usual_conditions() const = 0;
    virtual void require_playable(const Conditions& conditions) const = 0;

    // Leagues count from 1. It is 0 if the game's are not known without building it.
    virtual int top_league() const = 0;

    // One file that another machine can take for the game's path, if it needs and has one.
    virtual std::filesystem::path travelling_file() const { return {}; }

    // One for each breakdown, always in the same order.
    virtual std::vector<Category> categories_of(const GameResult& game) const = 0;

    virtual const Yardsticks& yardsticks() const = 0;

    // Whether a few games tell this built-in strategy from any other, so that its results outlast an upgrade.
    virtual bool is_known_by_its_play(const std::string& strategy) const = 0;

    // A digest of how `program` plays that strategy in a few games.
    virtual std::string signature_of(const std::string& program, const std::string& strategy) const = 0;
};

}  // namespace petri
