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

constexpr int kMostPairs = 100'000'000;

// With more than two seats, every choice of that many plays.
inline int most_bots(const Conditions& conditions) { return conditions.players > 2 ? 12 : 100; }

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
//
// With more seats, every choice of that many bots is a table, which plays a game from each rotation. If there are too
// few bots for that, a pairing's first bot plays copies of its second.
class Schedule {
public:
    explicit Schedule(const TournamentSettings& settings);

    const std::vector<std::array<int, 2>>& pairings() const { return pairings_; }
    std::int64_t games_in(std::int64_t rounds) const { return players_ * std::ssize(tables_) * rounds; }
    std::int64_t games_of_shard_in(std::int64_t rounds) const;

    std::int64_t round_of(std::int64_t game) const { return game / games_in(1); }
    std::int64_t seed_of(std::int64_t game) const;  // with maps from files, the index of one
    std::vector<int> seats_of(std::int64_t game) const;

    // A sample is the games on one map that count together: a pair, or a whole round if its tables share pairings.
    bool has_mixed_tables() const { return tables_[0].size() > 2; }
    std::int64_t games_in_a_sample() const { return has_mixed_tables() ? games_in(1) : players_; }
    int comparisons_in_a_sample() const;  // of each pairing that is in it

    // The first game of this shard that is not before `game`. Shards take the rounds in turn.
    std::int64_t in_shard_from(std::int64_t game) const;

private:
    int players_;
    std::vector<std::array<int, 2>> pairings_;
    std::vector<std::vector<int>> tables_;
    std::int64_t seed_;
    std::vector<std::int64_t> chosen_;  // taken in turn
    Shard shard_;
};

}  // namespace petri
