#pragma once

// All that `league show` tells, as data.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/runs/league/verdict.h"
#include "referee/runs/store/store.h"
#include "referee/statistics/ladder.h"
#include "referee/statistics/tally.h"

namespace petri {

// Where a version stands among the levels that are in the league.
struct LevelPlacing {
    enum class Relation : std::uint8_t { Below, About, Above };

    Relation relation = Relation::About;
    int level = 0;
};

struct LeagueRow {
    Version version;
    std::optional<Rating> rating;  // none until games join it to the anchor
    std::int64_t games = 0;        // this and the rest include a game whose pair is not finished
    Tally tally;                   // of each comparison with another seat
    std::int64_t forfeits = 0;
    std::int64_t slow_turns = 0;
    std::int64_t starved_games = 0;
    std::map<int, Tally> against;  // by version
    std::optional<LevelPlacing> placing;
    bool is_anchor = false;
};

struct LeagueTable {
    struct Elsewhere {
        Conditions conditions;
        std::int64_t games = 0;
    };

    std::string folder;
    Conditions conditions;
    std::vector<std::string> filters;
    std::int64_t games = 0;
    std::vector<LeagueRow> rows;  // by version
    std::vector<int> ranking;     // best first, without those that were removed
    std::vector<int> leaders;     // the user's best, and then those that may be as good
    std::optional<LeagueVerdict> verdict;
    std::int64_t starved_games = 0;    // in which a version of the user's was
    std::vector<Elsewhere> elsewhere;  // games under other conditions, which are not counted

    std::optional<int> newest() const { return verdict ? std::optional(verdict->newest) : std::nullopt; }
};

// Those of its last run, or else the usual ones.
Conditions current_conditions(const Store& store, const Referee& referee);

// `conditions` need not have been stored.
LeagueTable table_of(const Store& store, const Conditions& conditions, const std::vector<std::string>& filters = {});

// The table's lost games that have logs, by the loser, with forfeits first.
std::map<int, std::vector<GameResult>> kept_losses_in(const Store& store, const LeagueTable& table);

// Of the pairs in which it lost a game, the worst first, under any clock.
std::vector<std::int64_t> seeds_lost_by(const Store& store, int version, const Conditions& conditions);

}  // namespace petri
