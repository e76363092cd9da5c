#include "referee/games/cellularena/wood/practice.h"

#include <utility>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/match/cellularena_referee.h"

namespace petri {

Practice::Practice(PracticePlan plan) : plan_(std::move(plan)) {
    for (const int league : plan_.leagues) {
        const Lesson& lesson = lesson_of(league);
        results_.push_back({.lesson = &lesson, .done = std::vector<int>(lesson.steps.size())});
    }
}

std::optional<GameOrder> Practice::next() {
    if (next_game_ == games_planned()) return std::nullopt;
    const std::int64_t game = next_game_++;
    const int league = plan_.leagues[game / games_a_league()];
    // Seeds count up, so that they are short to type. After the largest comes the smallest.
    const auto seed = static_cast<std::int64_t>(static_cast<std::uint64_t>(plan_.first_seed) + game / 2 % plan_.pairs);
    return game_of_pair(game, {league, plan_.limits}, seed,
                        {{0, 0, plan_.name, plan_.bot}, {1, 1, kPracticePartner, kPracticePartner}});
}

void Practice::take(GameResult game) {
    ++games_played_;
    const std::int64_t number = game.number;
    const int seat = game.seat_of_side(0);
    if (game.seats[1 - seat].has_forfeited()) {
        ++partner_forfeits_;
        return;
    }
    const MatchLog& log = match_log_of(game);
    LessonResults& results = results_[number / games_a_league()];
    ++results.games;
    results.boards.insert(log.map);
    const Playback playback(log, "the game");
    std::optional<int> first_missed;
    for (int step = 0; step < std::ssize(results.done); ++step) {
        if (results.lesson->steps[step].is_done(playback, seat)) {
            ++results.done[step];
        } else if (!first_missed) {
            first_missed = step;
        }
    }
    if (!first_missed) {
        ++results.passed;
    } else if (auto& shown = results.failure;
               !shown || std::pair(*first_missed, number) < std::pair(shown->step, shown->number)) {
        shown = {*first_missed, number, seat, log.setup, result_in_words(log)};
    }
}

}  // namespace petri
