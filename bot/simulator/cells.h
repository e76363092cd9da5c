#pragma once

// A set of cells. Each operation works on the whole board at once, in a few instructions.

#include <vector>

#include "bot/model/bitboard.h"

namespace petri::sim {

using petri::Coord;

class Cells {
public:
    // On CodinGame GCC inlines no constructor that it has written itself.
    // NOLINTBEGIN(modernize-use-equals-default)
    Cells() {}
    Cells(const Cells& other) : bits_(other.bits_) {}
    // NOLINTEND(modernize-use-equals-default)
    Cells& operator=(const Cells& other) = default;

    // Any Coord may be asked about, even one that is off the board.
    bool has(Coord cell) const { return fits(cell) && bits_.has(square_of(cell)); }
    void add(Coord cell) {
        if (fits(cell)) bits_.add(square_of(cell));
    }
    bool any() const { return bits_.any(); }
    int count() const { return bits_.count(); }

    Cells operator|(const Cells& other) const { return Cells(bits_ | other.bits_); }
    Cells operator&(const Cells& other) const { return Cells(bits_ & other.bits_); }
    Cells operator-(const Cells& other) const { return Cells(bits_ - other.bits_); }

    // The cells of `among` that are next to any of these.
    Cells neighbours(const Cells& among) const { return Cells(around(bits_) & among.bits_); }

    // In no promised order.
    std::vector<Coord> list() const {
        std::vector<Coord> cells;
        bits_.for_each([&](Square square) { cells.push_back(coord_of(square)); });
        return cells;
    }

private:
    friend class State;

    explicit Cells(const Bitboard& bits) : bits_(bits) {}

    static bool fits(Coord cell) { return unsigned(cell.x) < kRowLength - 2 && unsigned(cell.y) < kRows - 2; }

    Bitboard bits_;
};

}  // namespace petri::sim
