#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "referee/bots/versions/version.h"
#include "referee/runs/referee.h"
#include "referee/runs/seeds.h"
#include "referee/runs/tournament/boards.h"
#include "referee/statistics/sprt.h"

namespace petri {

constexpr int kMostBots = 100;
constexpr int kMostPairs = 100'000'000;

// All that decides a tournament's games and how they are counted, but not how many are played.
struct TournamentSettings {
    std::vector<Version> bots;
    Conditions conditions;
    std::int64_t seed = 1;
    bool gauntlet = false;
    std::optional<Sprt> sprt;
    Shard shard;
    ChosenBoards boards;
};

// Numbers a tournament's games from 0. In each round every pairing plays one pair on that round's map: games 2p and
// 2p + 1 are pair p, with the pairing's first bot in seat 0 and then in seat 1. More rounds only add games at the end.
// Stored results rely on this order.
class Schedule {
public:
    explicit Schedule(const TournamentSettings& settings);

    const std::vector<std::array<int, 2>>& pairings() const { return pairings_; }
    std::int64_t games_in(std::int64_t rounds) const { return 2 * std::ssize(pairings_) * rounds; }
    std::int64_t games_of_shard_in(std::int64_t rounds) const;

    std::int64_t round_of(std::int64_t game) const { return game / games_in(1); }
    std::size_t pairing_of(std::int64_t game) const { return game / 2 % pairings_.size(); }
    std::int64_t seed_of(std::int64_t game) const;  // with maps from files, the index of one
    std::array<int, 2> seats_of(std::int64_t game) const;

    // The first game of this shard that is not before `game`. Shards take the rounds in turn.
    std::int64_t in_shard_from(std::int64_t game) const;

private:
    std::vector<std::array<int, 2>> pairings_;
    std::int64_t seed_;
    std::vector<std::int64_t> chosen_;  // taken in turn
    Shard shard_;
};

}  // namespace petri
