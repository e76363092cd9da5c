#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "bot/model/byte_map.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

Bitboard random_cells(std::mt19937& random, unsigned percent) {
    Bitboard cells;
    for (int y = 0; y < kMaxHeight; ++y) {
        for (int x = 0; x < kMaxWidth; ++x) {
            if (random() % 100 < percent) cells.add(square_of({x, y}));
        }
    }
    return cells;
}

std::set<Square> squares_of(const Bitboard& cells) {
    std::set<Square> squares;
    cells.for_each([&](Square square) { EXPECT_TRUE(squares.insert(square).second); });
    return squares;
}

template <Direction Way>
void expect_plain_rays(const Bitboard& origins, const Bitboard& clear) {
    std::set<Square> expected;
    for (const Square origin : squares_of(origins)) {
        for (Square cell = origin + step_of(Way); clear.has(cell); cell += step_of(Way)) expected.insert(cell);
    }
    EXPECT_EQ(squares_of(ray<Way>(origins, clear)), expected);
}

TEST(Bitboard, VisitsAndCountsExactlyItsCells) {
    std::mt19937 random(1);
    for (const unsigned percent : {0, 3, 50, 100}) {
        const Bitboard cells = random_cells(random, percent);
        std::set<Square> expected;
        for (Square square = 0; square < kSquares; ++square) {
            if (cells.has(square)) expected.insert(square);
        }
        EXPECT_EQ(squares_of(cells), expected);
        EXPECT_EQ(cells.count(), expected.size());
        EXPECT_EQ(cells.any(), percent > 0);
        const std::array sets{random_cells(random, 0), random_cells(random, 10), random_cells(random, 70),
                              random_cells(random, 100)};
        for (int i = 0; i < 4; ++i) EXPECT_EQ(count_in_each(cells, sets)[i], squares_of(cells & sets[i]).size());
    }
}

TEST(Bitboard, ARayStopsAtTheFirstObstacleAndNeverWrapsRound) {
    std::mt19937 random(2);
    for (const unsigned percent : {60, 90, 97, 100, 100}) {
        const Bitboard origins = random_cells(random, 4);
        const Bitboard clear = random_cells(random, percent);
        expect_plain_rays<Direction::North>(origins, clear);
        expect_plain_rays<Direction::East>(origins, clear);
        expect_plain_rays<Direction::South>(origins, clear);
        expect_plain_rays<Direction::West>(origins, clear);
    }
}

TEST(DistanceField, IsThatOfABreadthFirstSearchUpToItsLimit) {
    std::mt19937 random(3);
    for (const unsigned percent : {55, 70, 100}) {
        const Bitboard open = random_cells(random, percent);
        Bitboard origin;
        origin.add(square_of({1, 1}));
        std::map<Square, int> steps{{square_of({1, 1}), 0}};
        std::vector<Square> queue{square_of({1, 1})};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const int step : kSteps) {
                const Square next = queue[i] + step;
                if (open.has(next) && steps.emplace(next, steps[queue[i]] + 1).second) queue.push_back(next);
            }
        }
        const ByteMap far = distance_field<5>(origin, open);
        const ByteMap near = distance_field<3>(origin, open);
        open.for_each([&](Square cell) {
            const int expected = steps.contains(cell) ? steps[cell] : kSquares;
            EXPECT_EQ(far[cell], std::min(expected, 31));
            EXPECT_EQ(near[cell], std::min(expected, 7));
        });
    }
}

}  // namespace
}  // namespace petri
