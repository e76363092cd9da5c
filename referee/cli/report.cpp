#include <memory>

#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/runs/tournament/results_folder.h"
#include "referee/support/output.h"

namespace petri {

void add_report(CommandLine& line) {
    const auto options = std::make_shared<ReportOptions>();
    const auto folders = std::make_shared<std::vector<std::string>>();
    Subcommand command =
        line.add("report", "Show a stored tournament, or merge its shards", "petri report results --html results.html");
    command.texts("DIR", *folders, "", "Folders that tournament --out wrote");
    const auto prints_seeds = std::make_shared<bool>(false);
    options->add_flags(command);
    command.flag("--lost-seeds", *prints_seeds,
                 "Print only the seeds on which the first bot lost, for tournament --seeds");
    command.exclude("--lost-seeds", "--json");
    command.exclude("--lost-seeds", "--html");
    command.on_run([options, folders, prints_seeds] {
        options->check({}, {}, "");
        const StoredTournament stored = read_results(*folders);
        if (*prints_seeds) {
            print(seeds_text(seeds_lost_in(stored), stored.settings.league));
            return kExitDone;
        }
        Standings standings = standings_of(stored.settings, stored.games);
        standings.set_missing_shards(stored.missing_shards);
        options->present(standings, *folders);
        return kExitDone;
    });
}

}  // namespace petri
