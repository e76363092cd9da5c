#pragma once

#include <functional>
#include <string>
#include <vector>

#include "referee/cli/command_line.h"
#include "referee/runs/league/league_table.h"
#include "referee/runs/tournament/standings.h"
#include "referee/runs/tuning/tuning.h"

namespace petri {

constexpr const char* kWhereHelp =
    "Count only pairs that pass: of width, height, size, walls, proteins, or a bot's tag";

// How a run's results are given.
struct ReportOptions {
    std::string html;
    std::string csv;  // of the commands that take it
    bool json = false;

    void add_flags(Subcommand& command);

    // Throws Error now if the page could not be kept, or would write over one of these or the run's own files.
    void check(const std::vector<std::string>& inputs, const std::vector<std::string>& bots,
               const std::string& folder) const;

    // `results` are in JSON or in words, as `json` says.
    void present(const std::string& results, const std::function<void()>& write_page) const;
    void present(const Standings& standings) const;
    void present(const TuningRun& tuning, const std::optional<Standings>& check) const;
    void present(const Store& store, const LeagueTable& table, std::optional<int> subject) const;

    bool prints_words() const { return !json && html != "-" && csv != "-"; }
};

// Plays a run that is stored in `folder`, or nowhere. If it stops early, the user is told how to go on, and is shown
// the results so far after Ctrl-C, or if they would otherwise be lost.
void play_and_present(const std::string& folder, const std::function<void()>& play,
                      const std::function<bool()>& has_results, const std::function<void()>& present);

}  // namespace petri
