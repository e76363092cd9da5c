#pragma once

#include <string>
#include <vector>

#include "referee/cli/command_line.h"
#include "referee/tournament/standings.h"

namespace petri {

// How `tournament` and `report` give their results.
struct ReportOptions {
    std::string html;
    bool json = false;

    void add_flags(Subcommand& command);
    void present(const Standings& standings, const std::vector<std::string>& folders) const;
};

}  // namespace petri
