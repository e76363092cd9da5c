#pragma once

// A feature that picks a row of weights takes one of a few values. These sort amounts into such values.

#include <algorithm>

#include "bot/model/state.h"

namespace petri {

constexpr std::array<int, 4> kCorners{-33, -31, 31, 33};  // the steps to them

// A feature's value, and how many kinds of value it has.
struct Level {
    int value;
    int kinds = 2;

    operator int() const { return value; }
    // Each pairing of two features' values is a value of its own.
    Level operator*(Level next) const { return {value * next.kinds + next.value, kinds * next.kinds}; }
};

// How many of the thresholds the amount reaches.
template <int... Thresholds>
Level level(int amount) {
    return {(int(amount >= Thresholds) + ...), sizeof...(Thresholds) + 1};
}

inline Level up_to(int most, int amount) { return {std::clamp(amount, 0, most), most + 1}; }
inline Level whether(bool holds) { return {int(holds)}; }

// From 0, for a protein that is running out, to 3.
inline int supply_level(const Player& player, int protein) {
    const int income = player.income.amounts[protein];
    const int stock = player.stock.amounts[protein];
    return income == 0 ? int(stock > 2) : 2 + int(income > 1 || stock > 12);
}

// Whether it has a sporer that points along `lines`, how many of its targets are `contested`, and its size.
constexpr int kOrganismKinds = 2 * 3 * 4;
inline int organism_kind(const State& state, const Bitboard& body, const Bitboard& lines, const Bitboard& contested) {
    return whether((body & state.all(OrganType::Sporer) & around(lines)).any()) *
           up_to(2, (around(body) & contested).count()) * level<2, 4, 10>(body.count());
}

}  // namespace petri
