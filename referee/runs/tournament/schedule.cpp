#include "referee/runs/tournament/schedule.h"

namespace petri {

Schedule::Schedule(const TournamentSettings& settings)
    : seed_(settings.seed), chosen_(settings.boards.seeds), shard_(settings.shard) {
    for (int map = 0; map < std::ssize(settings.boards.maps); ++map) chosen_.push_back(map);
    const auto bots = static_cast<int>(settings.bots.size());
    for (int first = 0; first < (settings.gauntlet ? 1 : bots); ++first) {
        for (int second = first + 1; second < bots; ++second) pairings_.push_back({first, second});
    }
}

std::int64_t Schedule::games_of_shard_in(std::int64_t rounds) const {
    return games_in((rounds + shard_.count - shard_.number) / shard_.count);
}

std::int64_t Schedule::seed_of(std::int64_t game) const {
    return chosen_.empty() ? map_seed(seed_, round_of(game)) : chosen_[round_of(game) % chosen_.size()];
}

std::array<int, 2> Schedule::seats_of(std::int64_t game) const {
    const auto [first, second] = pairings_[pairing_of(game)];
    return game % 2 == 0 ? std::array{first, second} : std::array{second, first};
}

std::int64_t Schedule::in_shard_from(std::int64_t game) const {
    const std::int64_t rounds_away = (shard_.number - 1 - round_of(game) % shard_.count + shard_.count) % shard_.count;
    return rounds_away == 0 ? game : games_in(round_of(game) + rounds_away);
}

}  // namespace petri
