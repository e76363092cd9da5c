#include "bot/evaluation/patterns.h"

#include <gtest/gtest.h>

#include "tests/testing/drawn_state.h"

namespace petri {
namespace {

// The codes of player 0's pattern among the rows from `first` to `end`.
std::vector<int> codes_at(const std::string& drawing, Coord cell, int first, int end) {
    const State state = drawn_state(drawing);
    const Territory territory(state);
    std::vector<int> codes;
    Patterns(state, territory, 0).for_each_row(square_of(cell), [&](int first_of_kind, int code) {
        const int row = first_of_kind + code;
        if (row >= first && row < end) codes.push_back(row - first);
    });
    return codes;
}

TEST(Patterns, TellAWallATentacleAnOpenCellAndAnOrganApart) {
    const std::string drawing = ".#.#\nX.yY\n#.##\norgan 2,1 TENTACLE N";
    EXPECT_EQ(codes_at(drawing, {1, 1}, kSideRows, kSideFoodRows),
              (std::vector{0, 0b11'1'00, 0b01'0'10, 0b10'0'00}));  // north, east, south, west
}

TEST(Patterns, SeeTheStakeThatCanBeStruckATurnLater) {
    const auto strike = [](const std::string& drawing) {
        return codes_at(drawing, {1, 0}, kFightRows, kFoodRows).at(0) / 4;
    };
    EXPECT_EQ(strike("X...Y"), 0);
    EXPECT_EQ(strike("X..Y"), 0b00'1);
    EXPECT_EQ(strike("X..Yy"), 0b01'1);
    EXPECT_EQ(strike("X..Yyyyy"), 0b10'1);
    EXPECT_EQ(strike("X..Yyyyyyyyyyyy"), 0b11'1);
}

TEST(Patterns, AreTheSameWhereverTheyLie) {
    for (int x = 0; x < 18; ++x) {
        for (int y = 0; y < 11; ++y) {
            std::string drawing;
            for (int row = 0; row < 12; ++row) {
                drawing += std::string(x, '#') + (row == y ? "X.CD#Y" : "######") + std::string(18 - x, '#') + '\n';
            }
            drawing += "stock 0: 9 9 9 0";
            EXPECT_EQ(codes_at(drawing, {x + 1, y}, kSideFoodRows, kCornerRows), (std::vector{0, 0b01'01'10, 0, 0}));
            EXPECT_EQ(codes_at(drawing, {x + 1, y}, kCropRows, kAimRows), std::vector{0b1000});
        }
    }
}

}  // namespace
}  // namespace petri
