#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/match/match.h"
#include "referee/games/cellularena/replay/fork.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/cellularena/rules/recorded_game.h"
#include "referee/record/fact.h"
#include "referee/scenario/play.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

// What a scenario can expect of a game of Cellularena.
class MatchFacts : public Observable {
public:
    MatchFacts(const RecordedGame& game, int bot_seat) : game_(game), bot_seat_(bot_seat) {}

    Facts facts() const override;
    std::optional<std::string> describe(Coord cell) const override;

    // Of the bot's last move, beside the script's.
    void set_cost(double cost) { cost_ = cost; }

private:
    const RecordedGame& game_;
    int bot_seat_;
    double cost_ = 0;
};

Facts MatchFacts::facts() const {
    const Position& position = game_.position();
    Facts facts{{"winner", "none"},
                {"ending", "none"},
                {"lead", count_organs(position.board, bot_seat_) - count_organs(position.board, 1 - bot_seat_)},
                {std::string(kCostFact), fmt::to_string(static_cast<double>(std::lround(100 * cost_)) / 100)}};
    if (const std::optional<Outcome>& outcome = game_.log().outcome) {
        const std::optional<int> winner = outcome->winner();
        facts[0].value = winner ? std::to_string(*winner) : "draw";
        facts[1].value = name_of(outcome->ending);
    }
    for (const int seat : kSeats) {
        const auto add = [&](std::string_view name, int value) {
            facts.emplace_back(fmt::format("{}_{}", name, seat), value);
        };
        add("organs", count_organs(position.board, seat));
        add("roots", count_roots(position.board, seat));
        add("income", income_of(position.board, seat).total());
        add("skipped", summary_of(game_.log(), seat).skipped_commands);
        for (const Protein protein : kProteins) add(std::string(1, letter_of(protein)), position.stocks[seat][protein]);
    }
    return facts;
}

std::optional<std::string> MatchFacts::describe(Coord cell) const {
    const Board& board = game_.position().board;
    if (!board.contains(cell)) return std::nullopt;
    const Organ& organ = board[cell].organ;
    if (board[cell].is_organ())
        return fmt::format("{} {} {}", organ.owner, name_of(organ.type), letter_of(organ.facing));
    if (board[cell].is_source()) return std::string(1, letter_of(board[cell].protein));
    return board[cell].is_wall() ? "wall" : "empty";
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
        facts_.set_cost(cost_beside(before, script_.bot_seat, played, solution));
        moves_in_words_ = fmt::format("played {}; the solution is {}", move_in_words(played), move_in_words(solution));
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
