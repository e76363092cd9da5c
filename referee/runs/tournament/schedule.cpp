#include "referee/runs/tournament/schedule.h"

#include <algorithm>

namespace petri {
namespace {

// Every way to choose `size` of the bots, each in rising order.
std::vector<std::vector<int>> choices_of(int size, int bots) {
    std::vector<bool> is_chosen(bots);
    std::fill_n(is_chosen.begin(), size, true);
    std::vector<std::vector<int>> choices;
    do {
        std::vector<int>& choice = choices.emplace_back();
        for (int bot = 0; bot < bots; ++bot) {
            if (is_chosen[bot]) choice.push_back(bot);
        }
    } while (std::prev_permutation(is_chosen.begin(), is_chosen.end()));
    return choices;
}

}  // namespace

Schedule::Schedule(const TournamentSettings& settings)
    : players_(settings.conditions.players),
      seed_(settings.seed),
      chosen_(settings.boards.seeds),
      shard_(settings.shard) {
    for (int map = 0; map < std::ssize(settings.boards.maps); ++map) chosen_.push_back(map);
    const auto bots = static_cast<int>(settings.bots.size());
    const auto is_played = [&](const std::vector<int>& choice) { return !settings.gauntlet || choice[0] == 0; };
    for (const std::vector<int>& two : choices_of(2, bots)) {
        if (is_played(two)) pairings_.push_back({two[0], two[1]});
    }
    std::ranges::copy_if(choices_of(bots >= players_ ? players_ : 2, bots), std::back_inserter(tables_), is_played);
}

int Schedule::comparisons_in_a_sample() const {
    if (!has_mixed_tables()) return players_ * (players_ - 1);
    return players_ * static_cast<int>(std::ranges::count_if(tables_, [](const auto& table) { return table[1] == 1; }));
}

std::int64_t Schedule::games_of_shard_in(std::int64_t rounds) const {
    return games_in((rounds + shard_.count - shard_.number) / shard_.count);
}

std::int64_t Schedule::seed_of(std::int64_t game) const {
    return chosen_.empty() ? map_seed(seed_, round_of(game)) : chosen_[round_of(game) % chosen_.size()];
}

// Turning a table keeps each bot's neighbours, so every other round seats them the other way round.
std::vector<int> Schedule::seats_of(std::int64_t game) const {
    std::vector<int> seats = tables_[game / players_ % tables_.size()];
    seats.resize(players_, int{seats.back()});
    if (round_of(game) % 2 == 1) std::reverse(seats.begin() + 1, seats.end());
    std::ranges::rotate(seats, seats.end() - game % players_);
    return seats;
}

std::int64_t Schedule::in_shard_from(std::int64_t game) const {
    const std::int64_t rounds_away = (shard_.number - 1 - round_of(game) % shard_.count + shard_.count) % shard_.count;
    return rounds_away == 0 ? game : games_in(round_of(game) + rounds_away);
}

}  // namespace petri
