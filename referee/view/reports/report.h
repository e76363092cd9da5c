#pragma once

#include <string>
#include <vector>

#include "referee/runs/tournament/standings.h"
#include "referee/support/json.h"
#include "referee/view/reports/replay_folder.h"

namespace petri {

std::string report_text(const Standings& standings);
Json report_data(const Standings& standings);
std::string report_json(const Standings& standings);

std::string report_page(const Standings& standings, const ReplayAddress& address_of);

}  // namespace petri
