#pragma once

// All that `league show` tells, as data.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/runs/league/store.h"
#include "referee/runs/league/verdict.h"
#include "referee/runs/league/version.h"
#include "referee/statistics/ratings.h"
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
    Tally tally;                   // this and the rest include a game whose pair is not finished
    std::int64_t forfeits = 0;
    std::int64_t slow_turns = 0;
    std::int64_t starved_games = 0;
    std::map<int, Tally> against;  // by version
    std::optional<LevelPlacing> placing;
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
    std::vector<int> ranking;     // best first
    std::vector<int> leaders;     // the user's best, and then those that may be as good
    std::optional<LeagueVerdict> verdict;
    std::int64_t starved_games = 0;    // in which a version of the user's was
    std::vector<Elsewhere> elsewhere;  // games under other conditions, which are not counted
};

// `conditions` need not have been stored.
LeagueTable table_of(const LeagueStore& store, const Conditions& conditions,
                     const std::vector<std::string>& filters = {});

// Of the league in `folder`, under the conditions of its last run. Throws Error.
LeagueTable current_table_of(const std::filesystem::path& folder);

}  // namespace petri
