#include "referee/games/cellularena/review/play_style.h"

#include <algorithm>
#include <cmath>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/reach.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

constexpr int kEndOfTheOpening = 10;
constexpr int kEndOfTheMiddle = 30;
constexpr int kTurnOfLastMeals = 80;  // eating a harvest is right once it has little left to yield

const Board& board_after_opening(const Playback& playback) {
    return playback.position_after(std::clamp(kEndOfTheOpening, playback.start(), playback.last_turn())).board;
}

void add_holdings(Holdings& sum, const Position& position, int seat) {
    const Stock income = income_of(position.board, seat);
    for (const Protein protein : kProteins) {
        sum.income[static_cast<int>(protein)] += income[protein];
        sum.stock[static_cast<int>(protein)] += position.stocks[seat][protein];
    }
    for (const Cell& cell : position.board) {
        if (!cell.is_organ_of(seat)) continue;
        ++sum.organs;
        ++sum.mix[static_cast<int>(cell.organ.type)];
    }
}

int idle_turns_in(const Playback& playback, int seat) {
    int turns = 0;
    for (int turn = playback.start() + 1; turn <= std::min(kEndOfTheMiddle, playback.last_turn()); ++turn)
        turns += exact_move(playback.move(turn, seat), playback.position_for(turn), seat).growths.empty() ? 1 : 0;
    return turns;
}

std::array<std::optional<int>, kHabitWords.size()> habits_in(const Playback& playback, int seat) {
    std::optional<int> first_spore;
    std::array<int, 4> turns_without{};
    int organs_lost = 0;
    int sources_eaten = 0;
    for (int turn = playback.start() + 1; turn <= playback.last_turn(); ++turn) {
        const Position& before = playback.position_after(turn - 1);
        const TurnEvents& events = playback.events_of(turn);
        for (const auto& [growth, absorbed] : events.births) {
            if (growth.organ.owner != seat) continue;
            if (growth.organ.type == OrganType::Root && !first_spore) first_spore = turn;
            if (absorbed && turn < kTurnOfLastMeals &&
                is_faced_by(before.board, growth.target, seat, OrganType::Harvester))
                ++sources_eaten;
        }
        for (const TurnEvents::Death& death : events.deaths) organs_lost += death.organ.owner == seat ? 1 : 0;
        for (std::size_t i = 0; i < turns_without.size(); ++i)
            turns_without[i] += before.stocks[seat].amounts[i] == 0 ? 1 : 0;
    }
    const Outcome outcome = playback.log().outcome.value_or(Outcome());
    const bool was_cut_short = outcome.ending == Ending::WipeOut || outcome.ending == Ending::Forfeit ||
                               (outcome.ending == Ending::Starvation && outcome.winner() == seat);
    const int unfilled = ground_of(playback.position_after(playback.last_turn()).board, seat).alone;
    return {first_spore,
            first_spore ? 0 : 100,
            harvests_after_opening(playback, seat),
            count_roots(board_after_opening(playback), seat),
            idle_turns_in(playback, seat),
            turns_without[0],
            turns_without[1],
            turns_without[2],
            turns_without[3],
            organs_lost,
            sources_eaten,
            summary_of(playback.log(), seat).skipped_commands,
            was_cut_short ? std::nullopt : std::optional(unfilled),
            playback.last_turn()};
}

}  // namespace

int harvests_after_opening(const Playback& playback, int seat) {
    return income_of(board_after_opening(playback), seat).total();
}

void PlayStyle::add(const Playback& playback, int seat) {
    ++games_;
    last_turn_ = std::clamp(playback.last_turn(), last_turn_, kLastTurn);
    for (int turn = 0; turn <= kLastTurn; ++turn)
        add_holdings(sums_[turn], playback.position_after(std::clamp(turn, playback.start(), playback.last_turn())),
                     seat);
    const auto habits = habits_in(playback, seat);
    for (std::size_t i = 0; i < habits.size(); ++i) {
        habits_[i].total += habits[i].value_or(0);
        habits_[i].of_squares += std::pow(habits[i].value_or(0), 2);
        habits_[i].count += habits[i] ? 1 : 0;
    }
}

Holdings PlayStyle::after(int turn) const {
    Holdings mean = sums_.at(turn);
    mean.organs /= games_;
    for (double& sum : mean.income) sum /= games_;
    for (double& sum : mean.stock) sum /= games_;
    for (double& sum : mean.mix) sum /= games_;
    return mean;
}

std::optional<double> PlayStyle::habit(std::size_t index) const {
    const Sum& sum = habits_.at(index);
    return sum.count > 0 ? std::optional(sum.total / sum.count) : std::nullopt;
}

// Student's t, with the spread of both together.
double PlayStyle::excess_over(const PlayStyle& other, std::size_t habit) const {
    constexpr double kLeastVariance = 0.25;  // these are whole numbers, and a few games may agree by luck
    const Sum& own = habits_.at(habit);
    const Sum& others = other.habits_.at(habit);
    if (std::min(own.count, others.count) < 2) return 0;
    const auto spread_of = [](const Sum& sum) { return sum.of_squares - sum.total * sum.total / sum.count; };
    const double variance = (spread_of(own) + spread_of(others)) / (own.count + others.count - 2);
    return (own.total / own.count - others.total / others.count) /
           std::sqrt(std::max(variance, kLeastVariance) * (1.0 / own.count + 1.0 / others.count));
}

std::vector<std::size_t> habits_apart(const PlayStyle& winners, const PlayStyle& losers) {
    constexpr double kClearDistance = 2.5;  // more than the usual 2, since a dozen habits are tried
    constexpr std::size_t kMost = 4;
    const auto distance_in = [&](std::size_t habit) {
        return kHabitWords[habit].harm * losers.excess_over(winners, habit);
    };
    std::vector<std::size_t> habits;
    for (std::size_t habit = 0; habit < kHabitWords.size(); ++habit) {
        if (distance_in(habit) >= kClearDistance) habits.push_back(habit);
    }
    std::ranges::stable_sort(habits, std::greater(), distance_in);
    habits.resize(std::min(habits.size(), kMost));
    return habits;
}

}  // namespace petri
