#include <fmt/core.h>

#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/games/referees.h"
#include "referee/runs/store/same_run.h"
#include "referee/runs/tournament/stored_tournament.h"
#include "referee/runs/tuning/tuner.h"
#include "referee/support/output.h"
#include "referee/view/reports/csv.h"

namespace petri {
namespace {

struct StoredRunOptions {
    std::vector<std::string> folders;
    std::vector<std::string> filters;
    ReportOptions report;
    bool prints_seeds = false;
};

void present_stored_run(const StoredRunOptions& options, const std::deque<Store>& parts) {
    const Store& store = parts[0];
    const auto referee = referee_for(store.conditions().value_or(Conditions()).choice);
    if (store.kind() == RunKind::League) {
        const LeagueTable table = table_of(store, current_conditions(store, *referee), options.filters);
        options.report.present(store, table, table.newest());
    } else if (store.kind() == RunKind::Tuning) {
        const TuningRun tuning = TuningRun::read(store);
        options.report.present(tuning, stored_check(*referee, store, tuning));
    } else if (StoredTournament tournament = read_tournament(parts, options.filters); options.prints_seeds) {
        print(seeds_text(tournament.lost_seeds(), tournament.settings.conditions.league, referee->top_league()));
    } else {
        options.report.present(std::move(tournament).standings(*referee));
    }
}

void run_report(const StoredRunOptions& options) {
    options.report.check({}, {}, "");
    std::deque<Store> parts;
    for (const std::string& folder : options.folders) {
        const RunKind kind = parts.emplace_back(folder).kind();
        if (kind == RunKind::Tuning && !options.filters.empty() && options.report.csv.empty())
            throw Error("a tuning run learns from all its games, so --where can only choose the rows of --csv");
        if (kind == RunKind::Tournament) continue;
        if (options.prints_seeds)
            throw Error(fmt::format("--lost-seeds is for a tournament, and {} holds a {}", folder, name_of(kind)));
        if (options.folders.size() > 1)
            throw Error(fmt::format("{} holds a {}: report on it alone, or join its parts with petri merge", folder,
                                    name_of(kind)));
    }
    present_stored_run(options, parts);
    if (!options.report.csv.empty()) write_file(options.report.csv, games_csv(parts, options.filters));
}

}  // namespace

void add_report(CommandLine& line) {
    const auto options = std::make_shared<StoredRunOptions>();
    Subcommand command = line.add("report", "Show a stored tournament, tuning run or league",
                                  "petri report results --html results.html");
    command.texts("DIR", options->folders, "", "A run's folder, or those of a tournament's shards");
    command.texts("--where", options->filters, "TEST", kWhereHelp);
    options->report.add_flags(command);
    command.text("--csv", options->report.csv, "FILE", "Write a row for each game");
    command.flag("--lost-seeds", options->prints_seeds,
                 "Print only the seeds on which the first bot lost, for tournament --seeds");
    for (const char* other : {"--json", "--html", "--csv"}) command.exclude("--lost-seeds", other);
    command.on_run([options] {
        run_report(*options);
        return kExitDone;
    });
}

void add_merge(CommandLine& line) {
    const auto folder = std::make_shared<std::string>();
    const auto parts = std::make_shared<std::vector<std::string>>();
    Subcommand command =
        line.add("merge", "Add the games of shards or batches to a run", "petri merge whole first second");
    command.text("DIR", *folder, "", "The run's folder; one is made for shards if need be");
    command.texts("PART", *parts, "", "Folders that --shard or `league lend` made");
    command.on_run([folder, parts] {
        merge_runs(*folder, *parts);
        return kExitDone;
    });
}

}  // namespace petri
