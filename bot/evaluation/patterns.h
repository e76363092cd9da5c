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
enum PatternRow : std::uint16_t {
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

    // Calls `visit(first, code)` for each row of the cell's pattern, which is their sum.
    template <typename Visitor>
    void for_each_row(std::size_t cell, Visitor visit) const {
        const auto code = [&](int map, int step = 0) -> std::size_t {
            return reinterpret_cast<const std::uint8_t*>(&maps_[map])[kByteOf[cell + step]];
        };
        visit(kFightRows, code(0) / 32 * 4 + code(0) % 4);
        visit(kFoodRows, code(1) % 64);
        visit(kNeedRows, code(1) / 64);
        visit(kCropRows, code(2) % 16);
        visit(kAimRows, code(2) / 16);
#pragma GCC unroll 4
        for (int way = 0; way < 4; ++way) {
            visit(kSideRows, code(0, kSteps[way]) % 32);
            visit(kSideFoodRows, code(1, kSteps[way]) % 64);
            visit(kCornerRows, code(0, kCorners[way]) % 32 / 2);
        }
    }

    // Calls `visit(row, cells)` for each organism, with the cells that it can grow on.
    template <typename Visitor>
    void for_each_organism(Visitor visit) const {
        for (unsigned slots = state_.players[side_].used_slots; slots != 0; slots &= slots - 1) {
            const Bitboard body = state_.organism(side_, __builtin_ctz(slots));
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
