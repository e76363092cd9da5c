#pragma once

// A byte for each square. One row is one vector, so a whole map takes 14 operations.

#include <array>
#include <cstdint>

#include "bot/model/bitboard.h"

namespace petri {

struct alignas(32) ByteMap {
    std::array<std::uint8_t, kSquares> bytes{};

    ByteMap() {}  // not `= default`, for the same reason as Bitboard's

    std::uint8_t& operator[](std::size_t square) { return bytes[square]; }
    std::uint8_t operator[](std::size_t square) const { return bytes[square]; }
    Bytes row_at(Square start) const { return load<Bytes>(&bytes[start]); }

    // Sets each row of the board to what `row_from` makes of its first square.
    template <typename RowMaker>
    void fill(RowMaker row_from) {
        for (Square start = kRowLength; start < kSquares - kRowLength; start += kRowLength) {
            store(&bytes[start], row_from(start));
        }
    }

    void add(const Bitboard& cells, int amount) {
        if (!cells.any()) return;
        fill([&](Square at) { return row_at(at) + (spread_bits(cells.row(at / kRowLength)) & std::uint8_t(amount)); });
    }
};

// For each cell, the steps to it from `origins` through open cells. The most that Bits hold means that far or never.
template <int Bits>
ByteMap distance_field(const Bitboard& origins, const Bitboard& open) {
    // Turning bits into bytes is the slow part, so the distances are gathered one binary digit to a bitboard. The cells
    // that are still to be reached count the steps in Gray code, where each step changes one digit only.
    std::array<Bitboard, Bits> digits{};
    Bitboard reached = origins;
    for (int steps = 1; steps < (1 << Bits) - 1; ++steps) {
        const Bitboard ring = (around(reached) & open) - reached;
        if (!ring.any()) break;
        Bitboard& digit = digits[__builtin_ctz(steps)];
        digit = digit ^ (open - reached);
        reached |= ring;
    }
    ByteMap field;
    Bitboard binary;
    for (int bit = Bits - 1; bit >= 0; --bit) {
        binary = binary ^ digits[bit];
        field.add(binary | (each_row(~0U) - reached), 1 << bit);
    }
    return field;
}

}  // namespace petri
