#include "referee/games/cellularena/analysis/what_if.h"

#include <algorithm>

#include "referee/games/cellularena/analysis/analysis_cache.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

constexpr double kDoubtOfAShare = 3;

// In a guessing game, a small error in the replies' shares makes one guess look far better than another. So the replies
// against which the move beats the best are counted as several times as likely as the analyst takes them to be.
double sure_cost_of(const MoveValue& move, const MoveValue& best, const std::vector<LikelyReply>& replies) {
    double cost = 0;
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const double loss = best.outcomes[i] - move.outcomes[i];
        cost += replies[i].share * (loss > 0 ? loss : kDoubtOfAShare * loss);
    }
    return std::max(cost, -kLargestCost);
}

Soundness soundness_of(const MoveValue& move, const MoveValue& best, const std::vector<LikelyReply>& replies) {
    if (sure_cost_of(move, best, replies) >= kSmallestMistake) return Soundness::Mistake;
    const bool fared_badly = move.against_reply && move.value - *move.against_reply >= kSmallestMistake;
    return fared_badly ? Soundness::WrongGuess : Soundness::Sound;
}

}  // namespace

WhatIf weigh_moves(Engine& engine, const Playback& playback, int turn, int seat, const std::optional<Move>& tried,
                   Effort effort) {
    const Position position = playback.position_for(turn);
    WhatIf result{turn, seat};
    Question question{effort};
    std::vector<WeighedMove*> asked;
    const auto ask_about = [&](const Move& move, std::optional<WeighedMove>& place) {
        ExactMove exact = exact_move(move, position, seat);
        question.moves.push_back(std::move(exact.commands));
        asked.push_back(&place.emplace(WeighedMove{{move}, std::move(exact.skipped)}));
    };

    if (turn <= playback.last_turn()) {
        if (const Answer& answer = playback.played(turn, seat).answer; answer.status == Status::Ok) {
            ask_about(playback.move(turn, seat), result.played);
        } else {
            result.played = {{playback.move(turn, seat), -1}, {}, answer.problem, Soundness::Mistake};
        }
        if (playback.played(turn, 1 - seat).answer.status == Status::Ok) {
            question.reply = exact_move(playback.move(turn, 1 - seat), position, 1 - seat).commands;
        }
    }
    if (tried) ask_about(*tried, result.tried);
    if (asked.empty()) question.moves.emplace_back();  // the best is valued only beside another

    const Opinion opinion = engine.ask(position, seat, question);
    const std::vector<MoveValue>& values = opinion.moves;
    result.best = {*std::ranges::max_element(values, {}, &MoveValue::value)};
    for (std::size_t i = 0; i < asked.size(); ++i) {
        WeighedMove& move = *asked[i];
        const Move as_written = move.commands;
        move = {values[i + 1], move.skipped, "", soundness_of(values[i + 1], result.best, opinion.replies)};
        move.commands = as_written;
    }
    return result;
}

double cost_beside(const Position& position, int seat, const Move& move, const Move& better) {
    const Question question{{kThoroughEvaluations},
                            {exact_move(move, position, seat).commands, exact_move(better, position, seat).commands}};
    const std::array moves{move_of(question.moves[0]), move_of(question.moves[1])};
    if (moves[0] == moves[1]) return 0;

    static const AnalysisCache cache("costs");
    double cost = 0;
    cache.answer(
        to_text(Json{position.turn, size_text(position.board), turn_text(position, seat), moves}),
        [&] {
            const Opinion opinion = BuiltInEngine().ask(position, seat, question);
            return to_text(Json(sure_cost_of(opinion.moves[1], opinion.moves[2], opinion.replies)));
        },
        [&](const JsonValue& answer) { cost = answer.number(); });
    return cost;
}

}  // namespace petri
