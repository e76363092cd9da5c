#pragma once

#include <string>
#include <vector>

#include "referee/runs/tournament/standings.h"
#include "referee/support/json.h"

namespace petri {

// `folders` are those that the games were read from or stored in; there may be none.

std::string report_text(const Standings& standings, const std::vector<std::string>& folders);
Json report_data(const Standings& standings, const std::vector<std::string>& folders);
std::string report_json(const Standings& standings, const std::vector<std::string>& folders);

// Writes the page, and in a folder beside it a replay of each game that it lists.
void write_report_page(const std::string& path, const Standings& standings, const std::vector<std::string>& folders);

}  // namespace petri
