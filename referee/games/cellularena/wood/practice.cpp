#include "referee/games/cellularena/wood/practice.h"

#include <utility>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/rules/map_generator.h"

namespace petri {
namespace {

int learners_seat(std::int64_t game) { return static_cast<int>(game % 2); }

}  // namespace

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
    GameOrder order{game,
                    {seed, league, plan_.limits, {plan_.name, kPracticePartner}, {plan_.bot, kPracticePartner}},
                    generate_map(seed, league),
                    {SeatedBot{0}, SeatedBot{1}}};
    if (learners_seat(game) == 1) {
        std::swap(order.setup.names[0], order.setup.names[1]);
        std::swap(order.setup.bots[0], order.setup.bots[1]);
        std::swap(order.players[0], order.players[1]);
    }
    return order;
}

void Practice::take(const PlayedGame& game) {
    ++games_played_;
    const std::int64_t number = game.order.number;
    const int seat = learners_seat(number);
    if (summary_of(game.log, 1 - seat).status != Status::Ok) {
        ++partner_forfeits_;
        return;
    }

    LessonResults& results = results_[number / games_a_league()];
    ++results.games;
    results.boards.insert(game.log.map);
    const Playback playback(game.log, "the game");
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
        shown = {*first_missed, number, seat, game.log.setup, result_in_words(game.log)};
    }
}

}  // namespace petri
