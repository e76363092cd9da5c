#include "referee/scenario/play.h"

#include <fmt/core.h>

#include "referee/games/cellularena/replay/match_film.h"
#include "referee/puzzles/puzzle_run.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {
namespace {

void require_all_reached(const Checker& checker, int first_step, int last_step) {
    if (checker.unreached().empty()) return;
    const Expectation& expectation = checker.unreached().front();
    expectation.entry.fail(never_reached(expectation.step.value_or(0), first_step, last_step));
}

ScenarioResult play_arena(const Scenario& scenario, const MatchScript& script, const PlayOptions& options) {
    return play_scripted_match(scenario, script, options);
}

Facts end_facts_of(const PuzzleResult& result) {
    return {{"part1", number_or_none(result.answers.part1)},
            {"part2", number_or_none(result.answers.part2)},
            {"steps", result.steps}};
}

// Returns the expectations that were not met.
std::vector<Mismatch> run_checked(PuzzleRun& run, const Scenario& scenario, const PlayOptions& options) {
    const auto show = [&] {
        if (options.watch) options.watch(run.heading(), run.frame());
    };
    Checker checker(run.is_steered() ? std::vector<Expectation>() : scenario.expectations, run.simulation(),
                    end_facts_of({}));
    for (;; run.advance()) {
        checker.check_step(run.step(), run.simulation());
        show();
        if (run.is_over()) break;
    }
    checker.check_end(run.simulation(), end_facts_of(run.log().result));
    require_all_reached(checker, 0, run.step());
    for (const PuzzleEvent& event : run.log().setup.script) {
        if (event.step > run.step())
            throw error_at(scenario.file, 0, 0, "script: " + never_reached(event.step, 0, run.step()));
    }
    while (options.watch && run.advance_encore()) show();
    return checker.mismatches();
}

ScenarioResult play_puzzle(const Scenario& scenario, const PuzzleSetup& setup, const PlayOptions& options) {
    std::vector<Mismatch> mismatches;
    std::optional<Entrant> entrant;
    std::unique_ptr<BotProcess> bot;
    if (options.bot) {
        const bool steers = setup.entrant_steers();
        if (steers) {
            // The script and the expectations are about the route that the traveller takes by itself.
            PuzzleRun unsteered(setup, std::nullopt);
            mismatches = run_checked(unsteered, scenario, {});
        }
        entrant = Entrant{options.bot->name, [&, steers](std::string_view input, int lines) {
                              if (!bot) bot = options.start_bot(0);
                              if (!steers) bot->end_input_after_next();
                              return bot->ask(input, lines, scenario.answer_ms);
                          }};
    }
    PuzzleRun run(setup, entrant);
    for (Mismatch& mismatch : run_checked(run, scenario, options)) mismatches.push_back(std::move(mismatch));

    ScenarioResult result{.mismatches = std::move(mismatches), .log = run.log()};
    if (const auto& verdict = run.log().result.verdict; verdict && entrant) {
        result.bot_failed = !verdict->passed;
        result.remark = entrant->name + " " + verdict->words;
    }
    return result;
}

// A bare valley does not say whether the bot steers or is an ordinary solver. One that steers fails at once as a
// solver, while a solver would wait for the end of its input, so that is tried first.
ScenarioResult play_arena(const Scenario& scenario, const PuzzleSetup& setup, const PlayOptions& options) {
    if (!scenario.is_bare_input || !setup.entrant_steers()) return play_puzzle(scenario, setup, options);
    PuzzleSetup unsteered = setup;
    unsteered.options.steer = 0;
    ScenarioResult solved = play_puzzle(scenario, unsteered, {.bot = options.bot});
    const auto has_entered = [](const ScenarioResult& result) {
        const auto& log = std::get<PuzzleLog>(result.log);
        return log.result.verdict.value().status == Status::Ok || log.entry.value().answers.size() > 1;
    };
    if (has_entered(solved))
        return options.watch || options.on_stderr ? play_puzzle(scenario, unsteered, options) : solved;
    ScenarioResult steered = play_puzzle(scenario, setup, options);
    if (!has_entered(steered))
        steered.remark = fmt::format("as a solver, {}; steering, {}", solved.remark, steered.remark);
    return steered;
}

std::string verdict_in_words(const ScenarioResult& result) {
    std::string words = result.passed() ? "Passed" : "Failed";
    if (!result.remark.empty()) words += " (" + result.remark + ")";
    for (const Mismatch& mismatch : result.mismatches)
        words += fmt::format("; {}: expected {}, got {}", mismatch.name, mismatch.expected, mismatch.actual);
    return words + ".";
}

}  // namespace

std::unique_ptr<BotProcess> PlayOptions::start_bot(int seat, int turns_played) const {
    if (!bot) return nullptr;
    const auto listener = [this, seat](std::string_view bytes) {
        if (on_stderr) on_stderr(seat, bytes);
    };
    LaunchOptions options = bot->command().options;
    options.turns_played = turns_played;
    auto process = std::make_unique<BotProcess>(bot->arguments, listener, options);
    BotProcess::await_start({process.get()});
    return process;
}

ScenarioResult play_scenario(const Scenario& scenario, const PlayOptions& options) {
    throw_if_interrupted();
    if (scenario.is_bare_input && !options.bot) {
        throw error_at(
            scenario.file, 0, 0,
            fmt::format("this is an input for {0}, with nothing to check; give --bot, or run petri solve {0}",
                        scenario.arena_name()));
    }
    return std::visit([&](const auto& arena) { return play_arena(scenario, arena, options); }, scenario.arena);
}

Film film_of(const ScenarioResult& result, const std::string& title) {
    if (const auto* match = std::get_if<MatchLog>(&result.log)) {
        Film film = film_of(*match, title);
        film.title = title;
        film.ending = verdict_in_words(result) + " " + film.ending;
        return film;
    }
    PuzzleRun run(std::get<PuzzleLog>(result.log));
    return film_of(run);
}

}  // namespace petri
