#pragma once

#include <map>
#include <string>

#include "referee/runs/league/league_table.h"

namespace petri {

// `subject` is the version whose head-to-head results and lost games are shown.

std::string league_text(const LeagueTable& table, std::optional<int> subject);
std::string league_json(const LeagueTable& table);
std::string league_csv(const LeagueTable& table);

// A game that a version lost, and where its replay is.
struct LostGameLink {
    std::string address;
    std::string words;
};

using LossesByVersion = std::map<int, std::vector<LostGameLink>>;

std::string league_page(const LeagueTable& table, std::optional<int> subject, const LossesByVersion& losses);

// Writes the page, and in a folder beside it a replay of each of the subject's kept losses, and of a few of every other
// version's.
void write_league_page(const std::string& path, const LeagueStore& store, const LeagueTable& table,
                       std::optional<int> subject);

}  // namespace petri
