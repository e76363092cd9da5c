#include "referee/games/cellularena/analysis/game_analysis.h"

#include <algorithm>
#include <cmath>

#include "referee/games/cellularena/replay/annotations.h"
#include "referee/support/diagnostics.h"

namespace petri {
namespace {

constexpr double kDecided = 0.5;  // a result that follows such a value is no swing
constexpr std::size_t kMostSwings = 5;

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

// With a place for each turn's opinions.
Analysis blank_analysis(const Playback& playback) {
    Analysis analysis;
    for (int turn = playback.start(); turn <= playback.last_turn(); ++turn) analysis.turns.push_back({turn});
    return analysis;
}

// An opinion on turn n judges the position after turn n - 1. Where both seats give a value, their mean is taken.
void draw_conclusions(Analysis& analysis, const Playback& playback) {
    for (std::size_t i = 1; i < analysis.turns.size(); ++i) {
        std::optional<double>& value = analysis.turns[i - 1].value;
        for (const int seat : kSeats) {
            const std::optional<double> own = analysis.turns[i].opinions[seat].value;
            if (!own) continue;
            const double for_first = seat == 0 ? *own : 0 - *own;
            value = (value.value_or(for_first) + for_first) / 2;
        }
    }
    if (const auto& outcome = playback.log().outcome; outcome && analysis.has_values()) {
        const auto winner = outcome->winner();
        analysis.turns.back().value = winner ? 1 - 2 * *winner : 0;
    }
    analysis.swings = largest_swings(analysis.turns);
}

}  // namespace

bool Analysis::has_values() const {
    return std::ranges::any_of(turns, [](const Turn& turn) { return turn.value.has_value(); });
}

Analysis analyse(const Playback& playback, Engine& engine) {
    Analysis analysis = blank_analysis(playback);
    for (std::size_t i = 1; i < analysis.turns.size(); ++i) {
        const Position position = playback.position_for(analysis.turns[i].number);
        for (const int seat : kSeats) analysis.turns[i].opinions[seat] = engine.ask(position, seat);
    }
    draw_conclusions(analysis, playback);
    for (Analysis::Swing& swing : analysis.swings) {
        try {
            swing.cause = weigh_moves(engine, playback, swing.turn, 1 - swing.gainer());
            // The move played may prove better than the search's own, and a turn has only one piece of advice.
            analysis.turns[swing.turn - playback.start()].opinions[swing.cause->seat].best = swing.cause->best.commands;
        } catch (const RefusedQuestion& refusal) {
            log_warning(refusal.what());  // a drawn board may be too crowded, and the rest still stands
        }
    }
    return analysis;
}

Analysis analyse(const Playback& playback, const std::vector<Rerun>& reruns) {
    Analysis analysis = blank_analysis(playback);
    for (const Rerun& rerun : reruns) {
        for (std::size_t i = 0; i < rerun.answers.size(); ++i) {
            const Answer& answer = rerun.answers[i];
            const Annotations said =
                read_annotations(answer.stderr_text, rerun.seat, playback.position_after(playback.start()).board);
            analysis.turns[i + 1].opinions[rerun.seat] = {
                said.value, parse_move(said.best.empty() ? answer.lines : said.best), said.marks};
        }
    }
    draw_conclusions(analysis, playback);
    return analysis;
}

}  // namespace petri
