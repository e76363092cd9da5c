#include <algorithm>
#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/output_check.h"
#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/review/reviewed_bot.h"
#include "referee/games/cellularena/review/worth.h"
#include "referee/process/cores.h"
#include "referee/runs/league/named_bots.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/view/reports/progress.h"
#include "referee/view/reports/review_report.h"

namespace petri {
namespace {

struct ReviewOptions {
    std::vector<std::string> paths;
    ReviewPlan plan;
    bool worth = false;
    std::optional<std::string> bot;
    std::optional<int> pairs;
    std::optional<int> kinds;
    GameOptions game;
    std::string scenario_folder;
    ReportOptions report;
};

// Calls `work` with something that draws its progress.
auto with_progress_in(std::string_view unit, const auto& work) {
    std::optional<Progress> progress;
    return work([&](int done, int total) {
        if (!progress) progress.emplace(0, total, unit);
        progress->show(done, "");
    });
}

// None without --worth.
std::optional<BotProgram> bot_to_measure(const ReviewOptions& options, const GameShelf& shelf) {
    const GameOptions& game = options.game;
    if (!options.worth &&
        (options.bot || options.pairs || options.kinds || game.seed || game.turn_ms || game.first_turn_ms))
        throw Error("--bot, --pairs, --kinds, --seed, --turn-ms and --first-turn-ms are for the games of --worth");
    if (!options.worth) return std::nullopt;
    require_games_of(shelf, options.plan.me);
    return options.bot ? find_bot_or_version(*options.bot) : reviewed_bot(shelf, options.plan.me);
}

void add_worth(Review& review, const BotProgram& bot, const ReviewOptions& options) {
    const WorthPlan usual;
    const WorthPlan plan{options.kinds.value_or(usual.kinds), options.pairs.value_or(usual.pairs),
                         options.game.seed.value_or(usual.seed), options.game.applied_to(conditions_of(review))};
    with_progress_in("games for --worth",
                     [&](const ShowProgress& show) { measure_worth(review, bot, plan, options.plan, show); });
}

void run_review(const ReviewOptions& options) {
    const GameShelf shelf = shelve(options.paths);
    for (const std::string& problem : shelf.problems) log_warning("skipped: " + problem);
    std::vector<std::string> inputs = options.paths;
    for (const ShelvedGame& game : shelf.games) inputs.push_back(game.file);
    options.report.check(inputs, {}, "");
    if (!options.scenario_folder.empty()) require_writable(options.scenario_folder + "/scenario.json");

    const std::optional<BotProgram> bot = bot_to_measure(options, shelf);

    Review review =
        with_progress_in("games", [&](const ShowProgress& show) { return review_games(shelf, options.plan, show); });
    for (std::size_t i = shelf.problems.size(); i < review.problems.size(); ++i)
        log_warning("skipped: " + review.problems[i]);
    if (bot) add_worth(review, *bot, options);
    std::optional<RegressionSuite> suite;
    if (!options.scenario_folder.empty()) {
        suite = with_progress_in("mistakes weighed again", [&](const ShowProgress& show) {
            return save_scenarios(review, options.scenario_folder, options.plan.jobs, show);
        });
    }
    options.report.present(options.report.json ? review_json(review, suite) : review_text(review, suite),
                           [&] { write_review_page(options.report.html, review); });
}

}  // namespace

void add_review(CommandLine& line) {
    const auto options = std::make_shared<ReviewOptions>();
    Subcommand command = line.add("review", "Find what a bot's lost games have in common",
                                  "petri review results --me mine.cpp --html review.html");
    command.texts("FILE_OR_DIR", options->paths, "",
                  "A log, a replay from CodinGame, a folder of those, or a stored run");
    command.text("--me", options->plan.me, "NAME", "The bot to review, by its name in the games");
    command.text("--save-scenarios", options->scenario_folder, "DIR",
                 "Write the mistakes there, as tests for petri scenario");
    command.integer("--games", options->plan.most_games, 1, INT32_MAX, "The most games to analyse");
    command.integer("--evals", options->plan.evaluations, 1, 1'000'000,
                    "Evaluations in each of the analyst's searches");
    command.integer("--jobs", options->game.jobs, 1, 1024,
                    "Games to analyse or play at once; by default one for each physical core");
    command.flag("--worth", options->worth, "Measure in games what mending each of the first kinds would gain");
    command.text("--bot", options->bot, "BOT", "The bot that plays those games, if its name does not say");
    command.integer("--pairs", options->pairs, 1, 100'000, "Pairs of those games for each kind (40)");
    command.integer("--kinds", options->kinds, 1, kKindWords.size(), "How many kinds to measure (4)");
    options->game.add_seed_flag(command, "The seed of their maps (1)");
    options->game.add_time_flags(command);
    options->report.add_flags(command);
    command.on_run([options] {
        options->plan.jobs =
            options->worth ? options->game.checked_jobs() : options->game.jobs.value_or(usable_cores());
        try {
            run_review(*options);
        } catch (const Interrupted&) {
            log_info(options->worth
                         ? "Interrupted. What was analysed is kept, but the games of --worth will be played again."
                         : "Interrupted. What was analysed is kept: the same command goes on from here.");
            throw;
        }
        return kExitDone;
    });
}

}  // namespace petri
