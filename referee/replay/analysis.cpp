#include "referee/replay/analysis.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/replay/annotations.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr double kSmallestSwing = 0.125;
constexpr double kDecided = 0.5;  // a result that follows such a value is no swing
constexpr std::size_t kMostSwings = 5;
constexpr int kCurveRows = 4;  // on each side of the axis

// An answer on turn n judges the position after turn n - 1. Where both seats give a value, their mean is taken.
void take_opinions(const Rerun& rerun, const Playback& playback, Analysis& analysis) {
    for (std::size_t i = 0; i < rerun.answers.size(); ++i) {
        const Answer& answer = rerun.answers[i];
        const Annotations said =
            read_annotations(answer.stderr_text, rerun.seat, playback.position_after(playback.start()).board);
        if (said.value) {
            std::optional<double>& value = analysis.turns[i].value;
            const double for_first = rerun.seat == 0 ? *said.value : 0 - *said.value;
            value = (value.value_or(for_first) + for_first) / 2;
        }
        Analysis::Turn& turn = analysis.turns[i + 1];
        turn.advice[rerun.seat] = said.best.empty() ? answer.lines : said.best;
        turn.marks.insert(turn.marks.end(), said.marks.begin(), said.marks.end());
    }
}

std::vector<Analysis::Swing> largest_swings(const std::vector<Analysis::Turn>& turns) {
    std::vector<Analysis::Swing> swings;
    for (std::size_t i = 1; i < turns.size(); ++i) {
        const auto before = turns[i - 1].value;
        const auto after = turns[i].value;
        if (!before || !after || std::abs(*after - *before) < kSmallestSwing) continue;
        const bool only_confirms = i + 1 == turns.size() && *before * *after >= kDecided;
        if (!only_confirms) swings.push_back({turns[i].number, *before, *after});
    }
    std::ranges::sort(swings, {},
                      [](const auto& swing) { return std::pair(-std::abs(swing.after - swing.before), swing.turn); });
    swings.resize(std::min(swings.size(), kMostSwings));
    std::ranges::sort(swings, {}, &Analysis::Swing::turn);
    return swings;
}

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

}  // namespace

Analysis analyse(const Playback& playback, const std::vector<Rerun>& reruns) {
    Analysis analysis;
    for (int turn = playback.start(); turn <= playback.last_turn(); ++turn) analysis.turns.push_back({turn});
    for (const Rerun& rerun : reruns) take_opinions(rerun, playback, analysis);

    const bool has_values =
        std::ranges::any_of(analysis.turns, [](const auto& turn) { return turn.value.has_value(); });
    if (const auto& outcome = playback.log().outcome; outcome && has_values) {
        const auto winner = outcome->winner();
        analysis.turns.back().value = winner ? 1 - 2 * *winner : 0;
    }
    analysis.swings = largest_swings(analysis.turns);
    return analysis;
}

void add_analysis(Film& film, const Analysis& analysis) {
    for (std::size_t i = 0; i < analysis.turns.size(); ++i) {
        const Analysis::Turn& turn = analysis.turns[i];
        Frame& frame = film.frames.at(i);
        frame.balance = turn.value;
        for (Report& report : frame.reports) report.advice = turn.advice[report.side];
        if (!turn.marks.empty()) {
            std::get<Grid>(frame.picture)
                .overlays.push_back({.name = "Analyst's marks", .marks = turn.marks, .badges = true});
        }
        const auto swing = std::ranges::find(analysis.swings, turn.number, &Analysis::Swing::turn);
        if (swing != analysis.swings.end())
            frame.bookmark += (frame.bookmark.empty() ? "" : "; ") + swing_in_words(*swing);
    }
}

std::string analysis_in_words(const Analysis& analysis, const Playback& playback) {
    std::string words = curve_of(analysis) + "\n";
    for (const Analysis::Swing& swing : analysis.swings) {
        const int loser = 1 - swing.gainer();
        const auto& advice = analysis.turns[swing.turn - playback.start()].advice[loser];
        words += fmt::format("On turn {} {}.\n  P{} played:         {}\n  the analyst plays: {}\n", swing.turn,
                             swing_in_words(swing), loser, answer_in_words(playback.played(swing.turn, loser).answer),
                             fmt::join(advice, "; "));
    }
    if (analysis.swings.empty()) words += fmt::format("No turn moved the value by {} or more.\n", kSmallestSwing);
    return printable(words);
}

}  // namespace petri
