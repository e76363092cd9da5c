#pragma once

// Who can get where, and who gets there first. Cells that an enemy tentacle faces are closed.

#include <array>

#include "bot/model/state.h"

namespace petri {

// One player's prospects. Every member holds free cells only.
struct Reach {
    Bitboard in_one;  // on foot, in so many turns or fewer
    Bitboard in_two;
    Bitboard in_four;
    Bitboard ever;

    Bitboard lines;          // of its sporers
    Bitboard landings;       // where it can pay for a spore to land this turn
    Bitboard next_landings;  // and next turn, from a sporer grown now
    Bitboard in_two_by_spore;

    Bitboard first;           // reached before the enemy, on foot
    Bitboard safely_first;    // with a turn to spare
    Bitboard first_by_spore;  // if both use their spores
};

struct Territory {
    std::array<Reach, 2> reach{};
    std::array<Bitboard, 3> heavy{};  // the organs of both players with a stake over 1, 4 and 11

    explicit Territory(const State& state);

private:
    void race_on_foot(const State& state);
    void race_by_spore(const State& state);
};

// The free cells in line with `origins`, which are given for each direction.
Bitboard lines_from(const std::array<Bitboard, 4>& origins, const Bitboard& free);

// The free cells in line with the sporers among `organs`.
Bitboard spore_lines(const State& state, const Bitboard& organs);

}  // namespace petri
