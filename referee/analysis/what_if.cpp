#include "referee/analysis/what_if.h"

#include <algorithm>

#include "referee/cellularena/judge.h"
#include "shared/protocol/command_parser.h"

namespace petri {
namespace {

constexpr int kTurnsOfALine = 4;
constexpr double kDoubtOfAShare = 3;

// What the rules make of an answer.
struct ExactMove {
    std::vector<Command> commands;
    std::vector<std::string> skipped;
};

ExactMove exact_move(const Move& move, const Position& position, int seat) {
    ExactMove exact;
    Judge judge(position, seat);
    for (const std::string& line : move) exact.skipped.push_back(judge.judge(parse_command(line).value_or(Command{})));
    for (const auto& [from, target, organ] : judge.accepted()) {
        const int id = position.board[from].organ.id;
        exact.commands.push_back(organ.type == OrganType::Root ? Command::spore(id, target)
                                                               : Command::grow(id, target, organ.type, organ.facing));
    }
    return exact;
}

// In a guessing game, a small error in the replies' shares makes one guess look far better than another. So the replies
// against which the move beats the best are counted as several times as likely as the analyst takes them to be.
double sure_cost_of(const MoveValue& move, const MoveValue& best, const std::vector<LikelyReply>& replies) {
    double cost = 0;
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const double loss = best.outcomes[i] - move.outcomes[i];
        cost += replies[i].share * (loss > 0 ? loss : kDoubtOfAShare * loss);
    }
    return cost;
}

Soundness soundness_of(const MoveValue& move, const MoveValue& best, const std::vector<LikelyReply>& replies) {
    if (sure_cost_of(move, best, replies) >= kSmallestMistake) return Soundness::Mistake;
    const bool fared_badly = move.against_reply && move.value - *move.against_reply >= kSmallestMistake;
    return fared_badly ? Soundness::WrongGuess : Soundness::Sound;
}

}  // namespace

WhatIf weigh_moves(Engine& engine, const Playback& playback, int turn, int seat, const std::optional<Move>& tried) {
    const Position position = playback.position_for(turn);
    WhatIf result{turn, seat};
    Question question{kTurnsOfALine};
    std::vector<WeighedMove*> asked;
    const auto ask_about = [&](const Move& move, std::optional<WeighedMove>& place) {
        ExactMove exact = exact_move(move, position, seat);
        question.moves.push_back(std::move(exact.commands));
        asked.push_back(&place.emplace(WeighedMove{{move}, std::move(exact.skipped)}));
    };

    if (turn <= playback.last_turn()) {
        if (const Answer& answer = playback.played(turn, seat).answer; answer.status == Status::Ok) {
            ask_about(answer.lines, result.played);
        } else {
            result.played = {{answer.lines, -1}, {}, answer.problem, Soundness::Mistake};
        }
        if (const Answer& reply = playback.played(turn, 1 - seat).answer; reply.status == Status::Ok) {
            question.reply = exact_move(reply.lines, position, 1 - seat).commands;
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

}  // namespace petri
