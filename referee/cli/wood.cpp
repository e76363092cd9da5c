#include <fmt/core.h>

#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/subcommands.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/view/reports/run_progress.h"
#include "referee/view/reports/wood_report.h"

namespace petri {
namespace {

constexpr int kMostWoodPairs = 100'000;

struct WoodOptions {
    PracticePlan plan;
    std::optional<int> league;
    GameOptions game;
    bool json = false;
};

void run_wood(const WoodOptions& options) {
    const int jobs = options.game.checked_jobs();
    PracticePlan plan = options.plan;
    Lineup lineup(cellularena(), find_bots({plan.bot}, {}));
    lineup.add(find_built_in(kPracticePartner));
    plan.name = lineup.seat_for(0).name;
    if (options.league) plan.leagues = {*options.league};
    plan.first_seed = options.game.seed.value_or(plan.first_seed);
    plan.limits = options.game.applied_to({}).limits;

    Practice practice(plan);
    play_with_progress(practice, lineup, jobs);
    if (practice.partner_forfeits() > 0) {
        log_warning(fmt::format("{} left out, which the opponent forfeited: on a slow machine, raise --turn-ms",
                                count_of(practice.partner_forfeits(), "game")));
    }
    print(options.json ? wood_json(practice) : wood_text(practice));
}

}  // namespace

void add_wood(CommandLine& line) {
    const auto options = std::make_shared<WoodOptions>();
    Subcommand command =
        line.add("wood", "Tell how often a bot does what each Wood league asks", "petri wood mine.py --league 2");
    command.text("BOT", options->plan.bot, "", kBotHelp);
    command.integer("--league", options->league, 1, kWoodLeagues, "Only this league: 1 is Wood 4, and 4 is Wood 1");
    command.integer("--pairs", options->plan.pairs, 1, kMostWoodPairs,
                    "Seeds for each league, each played from both seats");
    command.integer64("--seed", options->game.seed, "The first seed; the others count up from it (1)");
    options->game.add_time_flags(command);
    options->game.add_jobs_flag(command);
    command.flag("--json", options->json, "Print the results as JSON");
    command.on_run([options] {
        run_wood(*options);
        return kExitDone;
    });
}

}  // namespace petri
