#include "referee/cli/game_options.h"
#include "referee/cli/league_options.h"
#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/runs/league/batches.h"
#include "referee/runs/store/same_run.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/view/reports/csv.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/run_progress.h"

namespace petri {
namespace {

struct LeagueGameOptions : LeagueOptions {
    std::optional<std::int64_t> games;
    ReportOptions report;
    std::vector<std::string> filters;
    std::optional<std::string> subject;
    std::vector<std::string> batches;
    int games_lent = 200;
};

void run_league(const LeagueGameOptions& options) {
    Store store = options.open(Store::Access::Write);
    const ChosenGame game = options.game_in(store);
    const Conditions& conditions = game.conditions;
    if (store.is_batch() && conditions != store.conditions())
        throw Error("a batch plays under the rules and the clock that it was lent with: give those to `league lend`");
    const auto present = [&] {
        const LeagueTable table = table_of(store, conditions);
        print(options.report.json ? league_json(table) : league_text(table, std::nullopt));
    };
    LeagueRun run(store, *game.referee, conditions, options.games);
    if (!options.games && !store.is_batch()) log_info("Playing until Ctrl-C");
    try {
        play_with_progress(run, store, conditions, options.game.checked_jobs());
    } catch (const Interrupted&) {
        present();
        throw;
    }
    present();
}

void show_league(const LeagueGameOptions& options) {
    options.report.check({}, {}, "");
    const Store store = options.open(Store::Access::Read);
    const LeagueTable table = table_of(store, options.conditions_in(store), options.filters);
    const std::optional<int> subject = options.subject ? version_named(store, *options.subject).number : table.newest();
    if (!options.report.csv.empty()) write_file(options.report.csv, league_csv(table));
    options.report.present(store, table, subject);
}

void lend_batches(const LeagueGameOptions& options) {
    Store store = options.open(Store::Access::Write);
    const ChosenGame game = options.game_in(store);
    lend_games(store, *game.referee, game.conditions, options.batches, options.games_lent);
}

}  // namespace

void LeagueOptions::on_run(Subcommand& command, std::function<void()> action) {
    command.text("--dir", folder, "DIR", "The league's folder");
    command.on_run([action = std::move(action)] {
        action();
        return kExitDone;
    });
}

void add_league(CommandLine& line) {
    const auto options = std::make_shared<LeagueGameOptions>();
    Subcommand league = line.add("league", "Keep every version of your bot, and rate them all",
                                 "petri league add mine.py && petri league run --games 200");
    add_league_version_commands(league);

    Subcommand run = league.add("run", "Play the games that tell most, under the rules of the last run",
                                "petri league run --games 400");
    run.integer64("--games", options->games, "How many more; without it, until Ctrl-C", 1);
    options->game.add_jobs_flag(run);
    options->game.add_rules_flags(run);
    options->game.add_game_flags(run);
    options->game.add_players_flag(run);
    run.flag("--json", options->report.json, "Print the table as JSON");
    options->on_run(run, [options] { run_league(*options); });

    Subcommand show =
        league.add("show", "Print the ratings", "petri league show --where 'width >= 20' --html league.html");
    show.texts("--where", options->filters, "TEST", kWhereHelp);
    show.text("--of", options->subject, "NAME", "Whose head-to-head results and lost games to give (the newest's)");
    options->game.add_rules_flags(show);
    options->game.add_players_flag(show);
    options->report.add_flags(show);
    show.text("--csv", options->report.csv, "FILE", "Write the table as CSV");
    options->on_run(show, [options] { show_league(*options); });

    Subcommand lend = league.add("lend", "Put the next games in folders that other machines can run",
                                 "petri league lend left right --games 400");
    lend.texts("BATCH", options->batches, "", "New folders, each for `petri league run --dir BATCH`");
    lend.integer("--games", options->games_lent, 1, 1'000'000, "In all of them together");
    options->game.add_rules_flags(lend);
    options->on_run(lend, [options] { lend_batches(*options); });

    Subcommand merge =
        league.add("merge", "Take in the games that batches have played", "petri league merge left right");
    merge.texts("BATCH", options->batches, "", "Folders that `league lend` made");
    options->on_run(merge, [options] { merge_runs(options->folder, options->batches); });
}

}  // namespace petri
