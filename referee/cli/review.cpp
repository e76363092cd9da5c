#include <algorithm>
#include <memory>

#include "referee/cli/output_check.h"
#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/process/cores.h"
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
    std::optional<int> jobs;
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

void run_review(const ReviewOptions& options) {
    const GameShelf shelf = shelve(options.paths);
    for (const std::string& problem : shelf.problems) log_warning("skipped: " + problem);
    std::vector<std::string> inputs = options.paths;
    for (const ShelvedGame& game : shelf.games) inputs.push_back(game.file);
    options.report.check(inputs, {}, "");
    if (!options.scenario_folder.empty()) require_writable(options.scenario_folder + "/scenario.json");

    const Review review =
        with_progress_in("games", [&](const ShowProgress& show) { return review_games(shelf, options.plan, show); });
    for (std::size_t i = shelf.problems.size(); i < review.problems.size(); ++i)
        log_warning("skipped: " + review.problems[i]);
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
    command.integer("--jobs", options->jobs, 1, 1024, "Games to analyse at once; by default one for each processor");
    options->report.add_flags(command);
    command.on_run([options] {
        options->plan.jobs = options->jobs.value_or(usable_cores());
        try {
            run_review(*options);
        } catch (const Interrupted&) {
            log_info("Interrupted. What was analysed is kept: the same command goes on from here.");
            throw;
        }
        return kExitDone;
    });
}

}  // namespace petri
