#pragma once

#include <functional>
#include <string>
#include <vector>

#include "referee/cli/command_line.h"
#include "referee/tournament/standings.h"

namespace petri {

// How `tournament`, `report` and `tune` give their results.
struct ReportOptions {
    std::string html;
    bool json = false;

    void add_flags(Subcommand& command);

    // Throws Error now if the page could not be kept, or would write over one of these.
    void check(const std::vector<std::string>& inputs, const std::vector<std::string>& bots) const;

    // `results` are in JSON or in words, as `json` says.
    void present(const std::string& results, const std::function<void()>& write_page) const;
    void present(const Standings& standings, const std::vector<std::string>& folders) const;
};

// What to tell someone whose run, stored in `folder` or nowhere, has stopped early.
std::string how_to_go_on(const std::string& folder);

}  // namespace petri
