#pragma once

// What the value network sees of the board: a pattern for each cell that an organism can grow on. A pattern is a few
// small codes, of the cell and of the eight round it, and each picks a row of weights. The sides share their rows, and
// so do the corners, so it does not matter which way round the board lies.

#include <array>
#include <cstdint>

#include "bot/evaluation/categories.h"
#include "bot/model/territory.h"

namespace petri {

constexpr int kRowsOfAPattern = 5 + 4 * 3;  // the cell's own, and three for each direction

// The first row of each code. patterns.cpp tells their bits.
enum PatternRow {
    kFightRows = 0,
    kFoodRows = kFightRows + 32,
    kNeedRows = kFoodRows + 64,
    kCropRows = kNeedRows + 4,
    kAimRows = kCropRows + 16,
    kSideRows = kAimRows + 16,
    kSideFoodRows = kSideRows + 32,
    kCornerRows = kSideFoodRows + 64,
    kBodyRows = kCornerRows + 16,  // the organism's, which is added to each of its patterns
    kPatternRows = kBodyRows + kOrganismKinds
};

// A pattern is read as bytes: one from each of three maps for the cell itself, and some for those round it.
enum PatternByte { kGround, kFood, kProspects, kSideGround, kSideFood, kCornerGround, kPatternBytes };

// Calls `visit(first, code)` for each code that such a byte holds.
template <typename Visitor>
void for_each_row_of_byte(int kind, int byte, Visitor visit) {
    if (kind == kGround) visit(kFightRows, byte / 32 * 4 + byte % 4);
    if (kind == kFood) visit(kFoodRows, byte % 64);
    if (kind == kFood) visit(kNeedRows, byte / 64);
    if (kind == kProspects) visit(kCropRows, byte % 16);
    if (kind == kProspects) visit(kAimRows, byte / 16);
    if (kind == kSideGround) visit(kSideRows, byte % 32);
    if (kind == kSideFood) visit(kSideFoodRows, byte % 64);
    if (kind == kCornerGround) visit(kCornerRows, byte % 32 / 2);
}

// Where a square's byte lies among transposed planes: its bit's place in a byte has become the plane.
constexpr auto kByteOf = [] {
    std::array<std::uint16_t, kSquares> bytes{};
    for (int at = 0; at < kSquares; ++at) bytes[at] = at % 8 * 64 + (at & 32) + at / 64 * 4 + at % 32 / 8;
    return bytes;
}();

// The board as one player sees it.
class Patterns {
public:
    Patterns(const State& state, const Territory& territory, int side);

    // Calls `visit(kind, byte)` for each byte of the cell's pattern.
    template <typename Visitor>
    void for_each_byte(std::size_t cell, Visitor visit) const {
        const auto byte = [&](int map, int step = 0) {
            return reinterpret_cast<const std::uint8_t*>(&maps_[map])[kByteOf[cell + step]];
        };
        for (int map = 0; map < 3; ++map) visit(map, byte(map));
#pragma GCC unroll 4
        for (int way = 0; way < 4; ++way) {
            visit(kSideGround, byte(kGround, kSteps[way]));
            visit(kSideFood, byte(kFood, kSteps[way]));
            visit(kCornerGround, byte(kGround, kCorners[way]));
        }
    }

    // Calls `visit(first, code)` for each row of the cell's pattern, which is their sum.
    template <typename Visitor>
    void for_each_row(std::size_t cell, Visitor visit) const {
        for_each_byte(cell, [&](int kind, int byte) { for_each_row_of_byte(kind, byte, visit); });
    }

    // Calls `visit(row, cells)` for each organism, with the cells that it can grow on.
    template <typename Visitor>
    void for_each_organism(Visitor visit) const {
        for (const int slot : state_.players[side_].slots()) {
            const Bitboard body = state_.organism(side_, slot);
            visit(kBodyRows + organism_kind(state_, body, own_.lines, enemy_.in_one), around(body) & own_.in_one);
        }
    }

private:
    const State& state_;
    int side_;
    const Reach& own_;
    const Reach& enemy_;
    // Each is eight sets of cells, transposed into a byte for each cell with a bit for each set.
    std::array<std::array<Bitboard, 8>, 3> maps_{};
};

}  // namespace petri
