#include <fmt/core.h>

#include <memory>

#include "referee/cli/league_options.h"
#include "referee/runs/league/batches.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text.h"

namespace petri {
namespace {

struct BatchOptions : LeagueOptions {
    std::vector<std::string> batches;
    int games = 200;
};

void lend_batches(const BatchOptions& options) {
    LeagueStore store(options.folder);
    lend_games(store, store.use_conditions(options.conditions_in(store)), options.batches, options.games);
}

void merge_batches(const BatchOptions& options) {
    LeagueStore store(options.folder);
    for (const std::string& batch : options.batches) {
        naming_the_store(
            batch, [&] { log_info(fmt::format("{}: {}", batch, count_of(merge_games(store, batch), "new game"))); });
    }
}

}  // namespace

void add_league_batch_commands(Subcommand& league) {
    const auto options = std::make_shared<BatchOptions>();
    Subcommand lend = league.add("lend", "Put the next games in folders that other machines can run",
                                 "petri league lend left right --games 400");
    lend.texts("BATCH", options->batches, "", "New folders, each for `petri league run --dir BATCH`");
    lend.integer("--games", options->games, 1, 1'000'000, "In all of them together");
    options->add_conditions_flags(lend);
    options->on_run(lend, [options] { lend_batches(*options); });

    Subcommand merge =
        league.add("merge", "Take in the games that batches have played", "petri league merge left right");
    merge.texts("BATCH", options->batches, "", "Folders that `league lend` made");
    options->on_run(merge, [options] { merge_batches(*options); });
}

}  // namespace petri
