#include "referee/scenario/play.h"

#include <fmt/core.h>

#include "referee/match/match.h"
#include "referee/process/bot_process.h"
#include "referee/puzzles/puzzle_run.h"
#include "referee/record/match_summary.h"
#include "referee/replay/match_film.h"
#include "referee/scenario/match_facts.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::string never_reached(int step, int first_step, int last_step) {
    return fmt::format("step {} is never reached: the run has steps {} to {}", step, first_step, last_step);
}

void require_all_reached(const Checker& checker, int first_step, int last_step) {
    if (checker.unreached().empty()) return;
    const Expectation& expectation = checker.unreached().front();
    expectation.entry.fail(never_reached(expectation.step.value_or(0), first_step, last_step));
}

// Returns the bot's running process, if there is a bot.
std::unique_ptr<BotProcess> start_bot(const PlayOptions& options, int seat, int turns_played = 0) {
    if (!options.bot) return nullptr;
    const auto on_stderr = [&options, seat](std::string_view bytes) {
        if (options.on_stderr) options.on_stderr(seat, bytes);
    };
    auto bot = std::make_unique<BotProcess>(
        options.bot->arguments, on_stderr,
        LaunchOptions{.turns_played = turns_played, .in_users_terms = options.bot->in_users_terms});
    BotProcess::await_start({bot.get()});
    return bot;
}

// The solution must be played whole. Its opponent may have moves left over, which are there to punish a bot.
void require_solution_played(const Scenario& scenario, const MatchScript& script, const MatchLog& log) {
    for (const auto& [turn, commands] : script.seats[script.bot_seat].commands) {
        if (turn > last_turn_of(log)) {
            throw error_at(scenario.file, 0, 0, "script: " + never_reached(turn, script.start.turn, last_turn_of(log)));
        }
        const auto organisms =
            std::ssize(log.turns[turn - script.start.turn - 1].players[script.bot_seat].answer.lines);
        if (std::ssize(commands) <= organisms) continue;
        throw error_at(scenario.file, 0, 0,
                       fmt::format("script: seat {} has {} for step {}, but {}", script.bot_seat,
                                   count_of(std::ssize(commands), "command"), turn, count_of(organisms, "organism")));
    }
}

RecordedGame scenario_game(const Scenario& scenario, const MatchScript& script, const PlayOptions& options) {
    MatchSetup setup{.limits = scenario.limits, .names = {"opponent", "opponent"}};
    setup.names[script.bot_seat] = options.bot ? options.bot->name : "solution";
    if (options.bot) setup.bots[script.bot_seat] = options.bot->given;
    return {script.start, setup};
}

ScenarioResult play_arena(const Scenario& scenario, const MatchScript& script, const PlayOptions& options) {
    RecordedGame game = scenario_game(scenario, script, options);
    const MatchFacts facts(game, script.bot_seat);
    const auto end_facts = [&] { return Facts{{"steps", game.position().turn}}; };
    Checker checker(scenario.expectations, facts, end_facts());

    std::array scripted{ScriptedPlayer(script.seats[0], game.position()),
                        ScriptedPlayer(script.seats[1], game.position())};
    std::array<Answerer*, 2> players{&scripted.front(), &scripted.back()};
    const auto bot = start_bot(options, script.bot_seat, script.start.turn);
    if (bot) players[script.bot_seat] = bot.get();

    for (TurnEvents events;; events = play_next_turn(game, *players[0], *players[1])) {
        checker.check_step(game.position().turn, facts);
        if (options.watch) options.watch(film_heading(game.log().setup), frame_of(game, events));
        if (game.is_over() || game.position().turn == script.last_turn) break;
        for (const int seat : kSeats) {
            const auto& gifts = script.seats[seat].gifts;
            if (const auto gift = gifts.find(game.position().turn + 1); gift != gifts.end())
                game.give(seat, gift->second);
        }
    }
    checker.check_end(facts, end_facts());

    ScenarioResult result{.mismatches = checker.mismatches(), .log = game.log()};
    if (!bot) require_solution_played(scenario, script, game.log());
    for (const Expectation& missed : checker.unreached()) {
        // Only a bot can be to blame for a step that the scenario has room for.
        if (!bot || missed.step < script.start.turn || missed.step > script.last_turn) {
            missed.entry.fail(never_reached(missed.step.value_or(0), script.start.turn, game.position().turn));
        }
        result.mismatches.push_back({missed.step, missed.name, missed.wanted.in_words(),
                                     fmt::format("a game that ended on turn {}", game.position().turn)});
    }
    if (const PlayerSummary summary = summary_of(game.log(), script.bot_seat); summary.status != Status::Ok) {
        result.bot_failed = true;
        result.remark = game.log().setup.names[script.bot_seat] + " " + summary.problem;
    }
    return result;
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
                              if (!bot) bot = start_bot(options, 0);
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

}  // namespace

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
        return film;
    }
    PuzzleRun run(std::get<PuzzleLog>(result.log));
    return film_of(run);
}

}  // namespace petri
