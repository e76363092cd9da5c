#include "referee/scenario/scripted_match.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/games/cellularena/analysis/built_in_engine.h"
#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/match/match.h"
#include "referee/games/cellularena/replay/fork.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/scenario/match_facts.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {
namespace {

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
    MatchSetup setup{.limits = scenario.limits, .names = {"opponent", "opponent"}, .about = scenario.about};
    setup.names[script.bot_seat] = options.bot ? options.bot->name : "solution";
    if (options.bot) setup.bots[script.bot_seat] = options.bot->given;
    return {script.start, setup};
}

class ScriptedMatch {
public:
    ScriptedMatch(const Scenario& scenario, const MatchScript& script, const PlayOptions& options)
        : scenario_(scenario),
          script_(script),
          options_(options),
          game_(scenario_game(scenario, script, options)),
          facts_(game_, script.bot_seat),
          checker_(scenario.expectations, facts_, end_facts()),
          scripted_{ScriptedPlayer(script.seats[0], game_.position()),
                    ScriptedPlayer(script.seats[1], game_.position())},
          bot_(options.start_bot(script.bot_seat, script.start.turn)) {}

    ScenarioResult play() {
        for (TurnEvents events;; events = play_turn()) {
            checker_.check_step(turn(), facts_);
            if (options_.watch) options_.watch(film_heading(game_.log().setup), frame_of(game_, events));
            if (game_.is_over() || turn() == script_.last_turn) break;
        }
        checker_.check_end(facts_, end_facts());
        if (!bot_) require_solution_played(scenario_, script_, game_.log());
        if (bot_ && !seated_bot_) {
            throw error_at(scenario_.file, 0, 0,
                           "options.bot_from: " + never_reached(script_.first_bot_turn, script_.start.turn, turn()));
        }
        return result();
    }

private:
    int turn() const { return game_.position().turn; }
    Facts end_facts() const { return {{"steps", turn()}}; }

    TurnEvents play_turn() {
        for (const int seat : kSeats) {
            const auto& gifts = script_.seats[seat].gifts;
            if (const auto gift = gifts.find(turn() + 1); gift != gifts.end()) game_.give(seat, gift->second);
        }
        if (bot_ && turn() + 1 == script_.first_bot_turn) {
            history_.emplace(Fork{Playback(game_.log(), scenario_.file), turn()});
            seated_bot_.emplace(*bot_, *history_, script_.bot_seat);
        }
        std::array<Answerer*, 2> players{&scripted_.front(), &scripted_.back()};
        if (seated_bot_) players[script_.bot_seat] = &*seated_bot_;

        const Position before = game_.position();
        const Move solution =
            parse_move(scripted_[script_.bot_seat].ask("", game_.lines_wanted(script_.bot_seat), 0).lines);
        TurnEvents events = play_next_turn(game_, *players[0], *players[1]);
        if (seated_bot_ && is_cost_expected()) weigh_last_move(before, solution);
        return events;
    }

    bool is_cost_expected() const {
        const bool is_last = game_.is_over() || turn() == script_.last_turn;
        return std::ranges::any_of(scenario_.expectations, [&](const Expectation& expectation) {
            return expectation.name == kCostFact && (expectation.step ? expectation.step == turn() : is_last);
        });
    }

    void weigh_last_move(const Position& before, const Move& solution) {
        const Answer& answer = game_.log().turns.back().players[script_.bot_seat].answer;
        if (answer.status != Status::Ok) return;
        const Move played = parse_move(answer.lines);
        BuiltInEngine engine;
        facts_.set_cost(cost_beside(engine, before, script_.bot_seat, played, solution));
        moves_in_words_ = fmt::format("played {}; the solution is {}; a cost is in hundredths of a value",
                                      move_in_words(played), move_in_words(solution));
    }

    ScenarioResult result() const {
        ScenarioResult result{.mismatches = checker_.mismatches(), .log = game_.log()};
        for (const Expectation& missed : checker_.unreached()) {
            // Only a bot can be to blame for a step that the scenario has room for.
            if (!seated_bot_ || missed.step < script_.start.turn || missed.step > script_.last_turn) {
                missed.entry.fail(never_reached(missed.step.value_or(0), script_.start.turn, turn()));
            }
            result.mismatches.push_back({missed.step, missed.name, missed.wanted.in_words(),
                                         fmt::format("a game that ended on turn {}", turn())});
        }
        if (!result.mismatches.empty()) result.remark = moves_in_words_;
        if (const PlayerSummary summary = summary_of(game_.log(), script_.bot_seat); summary.status != Status::Ok) {
            result.bot_failed = true;
            result.remark = game_.log().setup.names[script_.bot_seat] + " " + summary.problem;
        }
        return result;
    }

    const Scenario& scenario_;
    const MatchScript& script_;
    const PlayOptions& options_;
    RecordedGame game_;
    MatchFacts facts_;
    Checker checker_;
    std::array<ScriptedPlayer, 2> scripted_;
    std::unique_ptr<BotProcess> bot_;
    std::optional<Fork> history_;           // the scripted turns before the bot's first
    std::optional<CatchingUp> seated_bot_;  // from that turn on
    std::string moves_in_words_;            // of the last move that was weighed
};

}  // namespace

ScenarioResult play_scripted_match(const Scenario& scenario, const MatchScript& script, const PlayOptions& options) {
    return ScriptedMatch(scenario, script, options).play();
}

}  // namespace petri
