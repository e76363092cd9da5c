#pragma once

// A set of cells as 16 rows of 32 bits. The board sits inside a margin of one cell, so every cell has four neighbours.
// Even rows fill one vector and odd rows another: a step north or south swaps the two and rotates only one.

#include <array>
#include <cstdint>

#include "bot/model/simd.h"
#include "shared/game/coord.h"

namespace petri {

// A cell's number: 32 * row + column, margin included.
using Square = int;

constexpr int kRowLength = 32;
constexpr int kRows = 16;
constexpr int kSquares = kRowLength * kRows;
constexpr std::array<int, 4> kSteps{-kRowLength, 1, kRowLength, -1};  // by direction

inline Square square_of(Coord cell) { return (cell.y + 1) * kRowLength + cell.x + 1; }
inline Coord coord_of(Square square) { return {square % kRowLength - 1, square / kRowLength - 1}; }
inline int step_of(Direction direction) { return kSteps[int(direction)]; }

struct alignas(32) Bitboard {
    Words even{};
    Words odd{};

    // Left to itself, GCC copies 16 bytes at a time, and the next load of a whole vector then stalls. And on CodinGame
    // it inlines no constructor that it has written itself.
    // NOLINTBEGIN(modernize-use-equals-default,cert-oop54-cpp,bugprone-unhandled-self-assignment)
    Bitboard() {}
    Bitboard(Words even_rows, Words odd_rows) : even(even_rows), odd(odd_rows) {}
    Bitboard(const Bitboard& other) : even(other.even), odd(other.odd) {}
    Bitboard& operator=(const Bitboard& other) {
        even = other.even;
        odd = other.odd;
        return *this;
    }
    // NOLINTEND(modernize-use-equals-default,cert-oop54-cpp,bugprone-unhandled-self-assignment)

    std::uint32_t row(unsigned y) const {
        return load<std::uint32_t>(reinterpret_cast<const char*>(this) + offset_of_row(y));
    }
    void set_row(unsigned y, std::uint32_t bits) { store(reinterpret_cast<char*>(this) + offset_of_row(y), bits); }

    bool has(unsigned square) const { return (row(square / 32) >> square % 32 & 1) != 0; }
    void add(unsigned square) { set_row(square / 32, row(square / 32) | 1U << square % 32); }
    void remove(unsigned square) { set_row(square / 32, row(square / 32) & ~(1U << square % 32)); }
    bool any() const { return any_bit(even | odd); }

    int count() const { return sum_of_longs(count_bits(even, odd)); }

    Bitboard operator|(const Bitboard& other) const { return {even | other.even, odd | other.odd}; }
    Bitboard operator&(const Bitboard& other) const { return {even & other.even, odd & other.odd}; }
    Bitboard operator^(const Bitboard& other) const { return {even ^ other.even, odd ^ other.odd}; }
    Bitboard operator-(const Bitboard& other) const { return {even & ~other.even, odd & ~other.odd}; }
    void operator|=(const Bitboard& other) { *this = *this | other; }
    void operator&=(const Bitboard& other) { *this = *this & other; }
    void operator-=(const Bitboard& other) { *this = *this - other; }

    // Calls `visit` with each square: the even rows, then the odd ones.
    template <typename Visitor>
    void for_each(Visitor visit) const {
        std::array<std::uint32_t, kRows> rows;
        store(rows.data(), even);
        store(&rows[8], odd);
        unsigned filled = true_lanes(even != 0) | true_lanes(odd != 0) << 8;
        while (filled != 0) {
            const unsigned lane = __builtin_ctz(filled);
            const std::uint32_t bits = rows[lane];
            rows[lane] = bits & (bits - 1);
            filled &= filled - unsigned(rows[lane] == 0);
            visit((lane % 8 * 2 + lane / 8) * kRowLength + __builtin_ctz(bits));
        }
    }

private:
    static unsigned offset_of_row(unsigned y) { return y % 2 * 32 + y / 2 * 4; }
};

// The same cells in every row.
inline Bitboard each_row(unsigned bits) { return {Words{} + bits, Words{} + bits}; }

// How many of `cells` lie in each of four sets. The counts share one addition across the lanes, 16 bits each.
inline std::array<std::uint16_t, 4> count_in_each(const Bitboard& cells, const std::array<Bitboard, 4>& sets) {
    Longs counts{};
    for (int i = 0; i < 4; ++i) counts |= count_bits(cells.even & sets[i].even, cells.odd & sets[i].odd) << 16 * i;
    const std::uint64_t sums = sum_of_longs(counts);
    return load<std::array<std::uint16_t, 4>>(&sums);
}

// Every cell moved by Distance, which is 1 or even. Rows wrap round, into or across the margin.
template <Direction Way, int Distance = 1>
Bitboard shifted(const Bitboard& cells) {
    const Ints from = kLanes + (Way == Direction::South ? -(Distance + 1) / 2 : (Distance + 1) / 2);
    if (Way == Direction::East) return {cells.even << Distance, cells.odd << Distance};
    if (Way == Direction::West) return {cells.even >> Distance, cells.odd >> Distance};
    if (Distance > 1) return {shuffled(cells.even, from), shuffled(cells.odd, from)};
    if (Way == Direction::South) return {shuffled(cells.odd, from), cells.even};
    return {cells.odd, shuffled(cells.even, from)};
}

// The cells next to any of `cells`.
inline Bitboard around(const Bitboard& cells) {
    return shifted<Direction::North>(cells) | shifted<Direction::East>(cells) | shifted<Direction::South>(cells) |
           shifted<Direction::West>(cells);
}

// `cells`, and the open cells within so many steps of them.
inline Bitboard expand(Bitboard cells, const Bitboard& open, int steps = 1) {
    for (; steps > 0; --steps) cells |= around(cells) & open;
    return cells;
}

// The cells straight ahead of `origins`, as far as they are clear. Each round doubles the range.
template <Direction Way, int Distance = 1>
Bitboard ray(const Bitboard& origins, const Bitboard& clear) {
    constexpr int kLongest = Way == Direction::East || Way == Direction::West ? kRowLength : kRows;
    Bitboard reached = Distance == 1 ? shifted<Way>(origins) & clear : origins;
    reached |= shifted<Way, Distance>(reached) & clear;
    if constexpr (2 * Distance < kLongest) {
        return ray<Way, 2 * Distance>(reached, clear & shifted<Way, Distance>(clear));
    }
    return reached;
}

}  // namespace petri
