#pragma once

#include <deque>
#include <string>
#include <vector>

#include "referee/runs/league/league_table.h"

namespace petri {

std::string league_csv(const LeagueTable& table);

// A row for each game of a run's parts that passes the filters; of a league, under its latest conditions.
std::string games_csv(const std::deque<Store>& parts, const std::vector<std::string>& filters);

}  // namespace petri
