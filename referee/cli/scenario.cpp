#include <fmt/core.h>
#include <unistd.h>

#include <map>
#include <memory>
#include <mutex>

#include "referee/cli/game_options.h"
#include "referee/cli/run_outputs.h"
#include "referee/cli/subcommands.h"
#include "referee/process/workers.h"
#include "referee/runs/league/named_bots.h"
#include "referee/scenario/report.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/view/stderr_echo.h"

namespace petri {
namespace {

struct ScenarioOptions {
    std::vector<std::string> paths;
    std::string bot;
    std::optional<int> turn_ms;
    std::optional<int> first_turn_ms;
    std::optional<int> answer_ms;
    bool show_stderr = false;
    GameOptions game;  // only its jobs
    RunOutputs outputs;
};

ScenarioReport run_scenario_file(const std::string& file, const ScenarioOptions& options,
                                 const std::optional<BotProgram>& bot) {
    StderrEcho echo;
    PlayOptions play = options.outputs.play_options();
    play.bot = bot;
    if (options.show_stderr) play.on_stderr = [&echo](int seat, std::string_view bytes) { echo.add(seat, bytes); };
    try {
        Scenario scenario = read_scenario(file);
        if (!scenario.input_file.empty()) options.outputs.check(scenario.input_file);
        scenario.limits = {options.turn_ms.value_or(scenario.limits.turn),
                           options.first_turn_ms.value_or(scenario.limits.first_turn)};
        scenario.answer_ms = options.answer_ms.value_or(scenario.answer_ms);
        return {file, std::string(scenario.arena_name()), scenario.title, play_scenario(scenario, play)};
    } catch (const Error& error) {
        // One bad file does not keep the others from running.
        return {.file = file, .error = error.what()};
    }
}

int run_scenarios(const ScenarioOptions& options) {
    const RunOutputs& outputs = options.outputs;
    const std::vector<std::string> files = find_scenarios(options.paths);
    if (outputs.keeps_files() && files.size() > 1) {
        throw Error(fmt::format("--log and --html keep one scenario, but {} were named", files.size()));
    }
    outputs.check(files.front(), options.bot);
    const auto bot = options.bot.empty() ? std::nullopt : std::optional(find_bot_or_version(options.bot));
    const bool prints_words = !outputs.json && !outputs.prints_file();

    const std::string bot_name = bot ? bot->name : "";
    const int jobs = outputs.watch || options.show_stderr ? 1 : options.game.checked_jobs();

    std::vector<ScenarioReport> reports;
    std::map<std::size_t, ScenarioReport> waiting;  // for those before them
    std::mutex mutex;
    in_parallel(jobs, static_cast<int>(files.size()), [&](int index) {
        ScenarioReport finished = run_scenario_file(files[index], options, bot);
        const std::scoped_lock lock(mutex);
        waiting.emplace(index, std::move(finished));
        while (auto next = waiting.extract(reports.size())) {
            const ScenarioReport& report = reports.emplace_back(std::move(next.mapped()));
            if (report.result) outputs.save(*report.result, report.title);
            if (prints_words) print(report_in_words(report, wants_colour(STDOUT_FILENO)));
            if (!report.result) log_error(report.error);
        }
    });
    // Only now, or a run that is interrupted would swallow its news.
    for (ScenarioReport& report : reports) {
        if (report.result) report.last_run = replace_last_run(report.file, {report.passed(), bot_name});
    }
    const ScenarioTally tally = tally_of(reports);
    if (prints_words) print(changes_in_words(reports, bot_name) + tally_in_words(tally));
    if (outputs.json) print(reports_json(reports));
    if (tally.errors > 0) return kExitBadInput;
    return tally.failed > 0 ? kExitCheckFailed : kExitDone;
}

}  // namespace

void add_scenario(CommandLine& line) {
    const auto options = std::make_shared<ScenarioOptions>();
    Subcommand command = line.add("scenario", "Run scripted scenarios as tests, or try a bot on them",
                                  "petri scenario maps/cellularena/tactics --bot mine.cpp");
    command.texts("FILE_OR_DIR", options->paths, "",
                  "A scenario, a folder that is searched for .json files, or a puzzle's input");
    command.text("--bot", options->bot, "BOT", std::string("Plays in place of the scripted solution: ") + kBotHelp);
    command.integer("--turn-ms", options->turn_ms, 0, INT32_MAX, "Replace the scenario's limit for a turn; 0 is none");
    command.integer("--first-turn-ms", options->first_turn_ms, 0, INT32_MAX, "The same for the first turn");
    command.integer("--answer-ms", options->answer_ms, 0, INT32_MAX, "The same for an answer in a puzzle");
    command.flag("--stderr", options->show_stderr, "Show the bot's stderr as it comes");
    command.integer("--jobs", options->game.jobs, 1, 1024,
                    "Scenarios to run at once; by default one for each physical core");
    options->outputs.add_flags(command);
    command.on_run([options] { return run_scenarios(*options); });
}

}  // namespace petri
