#include <memory>

#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/tournament/results_folder.h"

namespace petri {

void add_report(CommandLine& line) {
    const auto options = std::make_shared<ReportOptions>();
    const auto folders = std::make_shared<std::vector<std::string>>();
    Subcommand command =
        line.add("report", "Show a stored tournament, or merge its shards", "petri report results --html results.html");
    command.texts("DIR", *folders, "", "Folders that tournament --out wrote");
    options->add_flags(command);
    command.on_run([options, folders] {
        options->check({}, {}, "");
        const StoredTournament stored = read_results(*folders);
        Standings standings = standings_of(stored.settings, stored.games);
        standings.set_missing_shards(stored.missing_shards);
        options->present(standings, *folders);
        return kExitDone;
    });
}

}  // namespace petri
