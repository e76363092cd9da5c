#include "referee/games/cellularena/analysis/analysis_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kCurveRows = 4;  // on each side of the axis

std::string swing_in_words(const Analysis::Swing& swing) {
    return fmt::format("the game swings to P{}, from {:+.2f} to {:+.2f}", swing.gainer(), swing.before, swing.after);
}

// A column a turn: up for player 0, down for player 1, and every tenth turn's number on the axis.
std::string curve_of(const Analysis& analysis) {
    std::string curve;
    for (int row = kCurveRows; row >= -kCurveRows; --row) {
        std::string line;
        for (std::size_t column = 0; column < analysis.turns.size(); ++column) {
            const Analysis::Turn& turn = analysis.turns[column];
            const long height = std::lround(turn.value.value_or(0) * kCurveRows);
            if (row != 0) {
                line += height / row >= 1 ? '#' : ' ';
            } else if (line.size() == column) {
                line += turn.number % 10 == 0 ? std::to_string(turn.number) : "-";
            }
        }
        const std::string label = std::abs(row) == kCurveRows ? fmt::format("P{} wins", row > 0 ? 0 : 1) : "";
        curve += fmt::format("{:>7} |{}\n", row == 0 ? "turn" : label, line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return curve;
}

std::string table_row_for(std::string_view label, const WeighedMove& move) {
    const std::string against_reply = move.against_reply ? fmt::format("{:+.2f}", *move.against_reply) : "";
    return fmt::format("{:<6}  {:+.2f}  {:>13}  {}\n", label, move.value, against_reply, move_in_words(move.commands));
}

std::string remarks_on(std::string_view label, const WeighedMove& move, const WhatIf& what_if) {
    std::string words = fmt::format("The move {} is {}.\n", label, soundness_in_words(move, what_if));
    for (std::size_t i = 0; i < move.skipped.size(); ++i) {
        if (!move.skipped[i].empty())
            words += fmt::format("  {} is skipped: {}\n", move.commands[i].text, move.skipped[i]);
    }
    return words;
}

std::string line_in_words(std::string_view label, const ExpectedLine& line, int turn) {
    std::string words = fmt::format("\nWith the {}, the analyst expects:\n", label);
    for (const auto& [first, second] : line) {
        words +=
            fmt::format("  turn {:<3}  P0 {}\n{:12}P1 {}\n", turn++, move_in_words(first), "", move_in_words(second));
    }
    return words;
}

}  // namespace

std::string soundness_in_words(const WeighedMove& move, const WhatIf& what_if) {
    if (!move.forfeit.empty()) return "a forfeit: it " + move.forfeit;
    if (move.soundness == Soundness::Mistake) {
        return fmt::format("a mistake: it is worth {:.2f} less than the best", what_if.best.value - move.value);
    }
    if (move.soundness == Soundness::WrongGuess) {
        return fmt::format("a wrong guess: a fair choice, which lost to what P{} played at the same time",
                           1 - what_if.seat);
    }
    if (move.value >= what_if.best.value) return "as good as any that the analyst found";
    if (what_if.best.value - move.value < kSmallestMistake) return "about as good as the best";
    return "a fair guess: against some likely replies it beats the best";
}

void add_analysis(Film& film, const Analysis& analysis) {
    for (std::size_t i = 0; i < analysis.turns.size(); ++i) {
        const Analysis::Turn& turn = analysis.turns[i];
        Frame& frame = film.frames.at(i);
        frame.balance = turn.value;
        for (Report& report : frame.reports) report.advice = texts_of(turn.opinions[report.side].best);
        Overlay overlay{
            .name = "Analyst's marks",
            .badges = true,
            .hollow = true,
            .meaning = "outlined: the cells that the analyst weighed, with the share of its search that each got"};
        for (const Opinion& opinion : turn.opinions) {
            overlay.marks.insert(overlay.marks.end(), opinion.marks.begin(), opinion.marks.end());
        }
        if (!overlay.marks.empty()) std::get<Grid>(frame.picture).overlays.push_back(std::move(overlay));
        const auto swing = std::ranges::find(analysis.swings, turn.number, &Analysis::Swing::turn);
        if (swing != analysis.swings.end()) frame.add_bookmark(swing_in_words(*swing));
    }
}

std::string analysis_in_words(const Analysis& analysis, const Playback& playback) {
    std::string words = curve_of(analysis) + "\n";
    for (const Analysis::Swing& swing : analysis.swings) {
        const int loser = 1 - swing.gainer();
        const Move& advice = swing.cause ? swing.cause->best.commands
                                         : analysis.turns[swing.turn - playback.start()].opinions[loser].best;
        words += fmt::format("On turn {} {}.\n  P{} played:         {}\n  the analyst plays: {}\n", swing.turn,
                             swing_in_words(swing), loser, answer_in_words(playback.played(swing.turn, loser).answer),
                             fmt::join(texts_of(advice), "; "));
        if (swing.cause)
            words += "  The move played was " + soundness_in_words(*swing.cause->played, *swing.cause) + ".\n";
    }
    if (analysis.swings.empty()) words += fmt::format("No turn moved the value by {} or more.\n", kSmallestSwing);
    return printable(words);
}

std::string what_if_in_words(const WhatIf& what_if) {
    std::string words = fmt::format(
        "P{0}'s move on turn {1}. A value of 0.8 or more is won for P{0}, and -0.8 or less lost.\n\n"
        "        value  against reply\n",
        what_if.seat, what_if.turn);
    words += table_row_for("best", what_if.best);
    if (what_if.played) words += table_row_for("played", *what_if.played);
    if (what_if.tried) words += table_row_for("tried", *what_if.tried);
    words += "\n";
    if (what_if.played) words += remarks_on("played", *what_if.played, what_if);
    if (what_if.tried) words += remarks_on("tried", *what_if.tried, what_if);
    words += line_in_words("best move", what_if.best.line, what_if.turn);
    if (what_if.tried && what_if.tried->line != what_if.best.line) {
        words += line_in_words("move tried", what_if.tried->line, what_if.turn);
    }
    return printable(words);
}

}  // namespace petri
