#include "referee/view/reports/analysis_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kCurveRows = 4;  // on each side of the axis

std::string swing_in_words(const Analysis::Swing& swing) {
    return fmt::format("the game swings to P{}, from {:+.2f} to {:+.2f}", swing.gainer(), swing.before, swing.after);
}

std::string verdict_on(const WhatIf& cause) {
    return fmt::format("P{}'s move was {}", cause.seat, soundness_in_words(cause.played.value(), cause));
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

Json rerun_json(const Rerun& rerun, const Playback& playback) {
    Json differences = Json::array();
    for (const int turn : differing_turns(rerun, playback)) {
        differences.push_back({{"turn", turn},
                               {"recorded", playback.played(turn, rerun.seat).answer.lines},
                               {"now", rerun.answer(turn).lines}});
    }
    Json times = Json::array();
    for (const Answer& answer : rerun.answers) times.push_back(answer.milliseconds);
    const Status status = rerun.answers.empty() ? Status::Ok : rerun.answers.back().status;
    return {{"seat", rerun.seat},
            {"turns", rerun.answers.size()},
            {"status", name_of(status)},
            {"ms", times},
            {"differences", differences}};
}

Json weighed_json(const WeighedMove& move) {
    constexpr std::array<std::string_view, 3> kSoundnessNames{"sound", "wrong-guess", "mistake"};
    Json skipped = Json::array();
    for (std::size_t i = 0; i < move.skipped.size(); ++i) {
        if (!move.skipped[i].empty()) skipped.push_back({{"command", move.commands[i]}, {"reason", move.skipped[i]}});
    }
    return {{"value", move.value},
            {"against_reply", value_or_null(move.against_reply)},
            {"verdict", kSoundnessNames[static_cast<int>(move.soundness)]},
            {"commands", move.commands},
            {"skipped", skipped},
            {"line", move.line}};
}

void add_what_if(Json& json, const WhatIf& what_if) {
    if (what_if.tried) json["tried"] = weighed_json(*what_if.tried);
    json["played"] = what_if.played ? weighed_json(*what_if.played) : Json();
    json["best"] = weighed_json(what_if.best);
}

Json analysis_json(const Analysis& analysis) {
    Json json{{"turns", Json::array()}, {"swings", Json::array()}};
    for (const Analysis::Turn& turn : analysis.turns) {
        const std::array best{turn.opinions[0].best, turn.opinions[1].best};
        json["turns"].push_back({{"turn", turn.number}, {"value", value_or_null(turn.value)}, {"best", best}});
    }
    for (const Analysis::Swing& swing : analysis.swings) {
        json["swings"].push_back({{"turn", swing.turn}, {"before", swing.before}, {"after", swing.after}});
        if (swing.cause) add_what_if(json["swings"].back(), *swing.cause);
    }
    return json;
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
    if (move.value >= what_if.best.value) return "sound: as good as any that the analyst found";
    if (what_if.best.value - move.value < kSmallestMistake) return "sound: about as good as the best";
    return "sound: a fair guess, which beats the best against some likely replies";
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
        if (swing == analysis.swings.end()) continue;
        frame.add_bookmark(swing_in_words(*swing));
        if (swing->cause) frame.add_bookmark(verdict_on(*swing->cause));
    }
}

std::string analysis_in_words(const Analysis& analysis, const Playback& playback) {
    std::string words = curve_of(analysis) + "\n";
    for (const Analysis::Swing& swing : analysis.swings) {
        const int loser = 1 - swing.gainer();
        const Move& advice = analysis.turns[swing.turn - playback.start()].opinions[loser].best;
        words += fmt::format("On turn {} {}.\n  P{} played:         {}\n  the analyst plays: {}\n", swing.turn,
                             swing_in_words(swing), loser, answer_in_words(playback.played(swing.turn, loser).answer),
                             fmt::join(texts_of(advice), "; "));
        if (swing.cause) words += "  " + verdict_on(*swing.cause) + ".\n";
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

std::string findings_json(const Playback& playback, const Findings& findings) {
    Json json = result_json(playback.log());
    if (findings.checked) {
        json["verified"] = !findings.difference.has_value();
        json["difference"] = value_or_null(findings.difference);
    }
    for (const Rerun& rerun : findings.reruns) json["reruns"].push_back(rerun_json(rerun, playback));
    if (findings.analysis) json["analysis"] = analysis_json(*findings.analysis);
    if (findings.what_if) add_what_if(json, *findings.what_if);
    return to_text(json) + "\n";
}

}  // namespace petri
