#pragma once

// The sentences that a league's text and its page share.

#include <string>
#include <vector>

#include "referee/runs/league/league_table.h"

namespace petri {

// "400 games in league 5, at 50 ms a turn and 1000 ms for the first"
std::string league_in_words(const LeagueTable& table);

// Whether the newest version is better than the best before it, and its level. Empty if there is none.
std::string newest_in_words(const LeagueTable& table);

// Which of the user's versions is rated best. Empty until there are two, and one has a rating.
std::string best_in_words(const LeagueTable& table);

// It writes a page with the games that a version lost.
std::string losses_command(const LeagueTable& table, const std::string& name);

// The user's versions, and then the anchor and the levels; each best first.
struct VersionGroup {
    std::string heading;
    std::vector<int> versions;
};
std::vector<VersionGroup> groups_of(const LeagueTable& table);

// Of a busy machine, and of games that are not counted here.
std::vector<std::string> league_cautions(const LeagueTable& table);

// "+212 ± 31"
std::string rating_of(const LeagueRow& row);

// "about level 4", or nothing.
std::string level_in_words(const LeagueTable& table, int version);

// Whether it is the best, its level, and whether it is retired.
std::string remarks_on(const LeagueTable& table, int version);

}  // namespace petri
