#pragma once

// The sentences that a league's text and its page share.

#include <string>
#include <vector>

#include "referee/league/league_table.h"

namespace petri {

// "400 games in league 5, at 50 ms a turn and 1000 ms for the first"
std::string league_in_words(const LeagueTable& table);

// Whether the newest version is better than the best before it, and its level. Empty if there is none.
std::string newest_in_words(const LeagueTable& table);

// Of games that are not counted here.
std::vector<std::string> league_cautions(const LeagueTable& table);

// "+212 ± 31"
std::string rating_of(const LeagueRow& row);

// "about level 4", or nothing.
std::string level_in_words(const LeagueTable& table, int version);

// Its level, and whether it is retired.
std::string remarks_on(const LeagueTable& table, int version);

}  // namespace petri
