#include "referee/games/cellularena/review/play_style.h"

#include <algorithm>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/reach.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

constexpr int kTurnOfLastMeals = 80;  // eating a harvest is right once it has little left to yield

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

void PlayStyle::add(const Playback& playback, int seat) {
    ++games_;
    last_turn_ = std::clamp(playback.last_turn(), last_turn_, kLastTurn);
    for (int turn = 0; turn <= kLastTurn; ++turn)
        add_holdings(sums_[turn], playback.position_after(std::clamp(turn, playback.start(), playback.last_turn())),
                     seat);
    const auto habits = habits_in(playback, seat);
    for (std::size_t i = 0; i < habits.size(); ++i) {
        habits_[i].total += habits[i].value_or(0);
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

}  // namespace petri
