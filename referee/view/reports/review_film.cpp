#include <fmt/core.h>

#include <algorithm>

#include "referee/games/cellularena/replay/match_film.h"
#include "referee/view/reports/review_report.h"
#include "referee/view/reports/review_wording.h"

namespace petri {
namespace {

Overlay advice_overlay(const Mistake& mistake, int seat) {
    Overlay overlay{.name = "Better move",
                    .starts_on = true,
                    .badges = true,
                    .hollow = true,
                    .meaning = "what the analyst would grow on the next turn"};
    for (const Command& command : mistake.best) {
        if (command.verb != Verb::Wait) overlay.marks.push_back({command.target, "better", seat});
    }
    return overlay;
}

}  // namespace

Film film_of(const ReviewedGame& game) {
    Film film = film_of(game.game.load(), game.game.file);
    const std::vector<double>& values = game.review.values;
    for (std::size_t i = 0; i < std::min(values.size(), film.frames.size()); ++i)
        film.frames[i].balance = game.seat == 0 ? values[i] : 0 - values[i];
    film.frames.back().balance = game.game.half_points - 1;
    for (const Mistake& mistake : game.review.mistakes) {
        const auto frame = std::ranges::find(film.frames, mistake.turn, &Frame::step);
        if (frame == film.frames.end()) continue;
        // The mark stands on the board that the bot saw, and the advice beside what it answered.
        frame[-1].add_bookmark(fmt::format(
            "P{}'s next move is a mistake that costs {:.2f}. {} It played {}; the analyst plays {}.", game.seat,
            mistake.cost, mistake.diagnosis.why, played_in_words(mistake), move_in_words(mistake.best)));
        for (Frame& other : film.frames) {
            if (std::ranges::count(mistake.other_turns, other.step + 1) > 0)
                other.add_bookmark(
                    fmt::format("P{}'s next move passes over the same chance as on turn {}", game.seat, mistake.turn));
        }
        std::get<Grid>(frame[-1].picture).overlays.push_back(advice_overlay(mistake, game.seat));
        for (Report& report : frame->reports) {
            if (report.side == game.seat) report.advice = texts_of(mistake.best);
        }
    }
    return film;
}

}  // namespace petri
