#pragma once

#include <map>
#include <string>

#include "referee/runs/league/league_table.h"
#include "referee/view/reports/replay_folder.h"

namespace petri {

// `subject` is the version whose head-to-head results and lost games are shown.

std::string league_text(const LeagueTable& table, std::optional<int> subject);
std::string league_json(const LeagueTable& table);

// It links to each of the subject's kept losses, and to a few of every other version's.
std::string league_page(const Store& store, const LeagueTable& table, std::optional<int> subject,
                        const ReplayAddress& address_of);

}  // namespace petri
