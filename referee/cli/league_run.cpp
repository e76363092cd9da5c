#include "referee/runs/league/league_run.h"

#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/league_options.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/run_progress.h"

namespace petri {
namespace {

struct LeagueRunOptions : LeagueOptions {
    std::optional<std::int64_t> games;
    GameOptions game;
    bool json = false;
};

void run_league(const LeagueRunOptions& options) {
    LeagueStore store(options.folder);
    const Conditions wanted = options.conditions_in(store);
    const Conditions latest = store.latest_conditions();
    if (store.is_batch() && (wanted.league != latest.league || wanted.limits != latest.limits))
        throw Error("a batch plays under the rules and the clock that it was lent with: give those to `league lend`");
    const Conditions conditions = store.use_conditions(wanted);
    const auto present = [&] {
        const LeagueTable table = table_of(store, conditions);
        print(options.json ? league_json(table) : league_text(table, std::nullopt));
    };
    LeagueRun run(store, conditions, options.games);
    if (!options.games && !store.is_batch()) log_info("Playing until Ctrl-C");
    try {
        play_with_progress(run, store, conditions, options.game.checked_jobs());
    } catch (const Interrupted&) {
        present();
        throw;
    }
    present();
}

}  // namespace

void add_league_run(Subcommand& league) {
    const auto options = std::make_shared<LeagueRunOptions>();
    Subcommand command = league.add("run", "Play the games that tell most", "petri league run --games 400");
    command.integer64("--games", options->games, "How many more; without it, until Ctrl-C", 1);
    options->game.add_jobs_flag(command);
    options->add_conditions_flags(command);
    command.flag("--json", options->json, "Print the table as JSON");
    options->on_run(command, [options] { run_league(*options); });
}

}  // namespace petri
