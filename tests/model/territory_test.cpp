#include "bot/model/territory.h"

#include <gtest/gtest.h>

#include "bot/model/moves.h"
#include "tests/testing/drawn_state.h"

namespace petri {
namespace {

TEST(Territory, ACellReachedTogetherBelongsToNeither) {
    const Territory territory(drawn_state("X.....Y"));
    EXPECT_EQ(picture_of(territory.reach[0].first, 7), ".oo....");
    EXPECT_EQ(picture_of(territory.reach[1].first, 7), "....oo.");
}

TEST(Territory, SafeCellsAreReachedWithATurnToSpare) {
    const Territory territory(drawn_state("X....Y"));
    EXPECT_EQ(picture_of(territory.reach[0].first, 6), ".oo...");
    EXPECT_EQ(picture_of(territory.reach[0].safely_first, 6), ".o....");
}

TEST(Territory, ACellThatATentacleFacesIsClosedToTheEnemy) {
    const Territory territory(drawn_state("Xx...Y\norgan 1,0 TENTACLE E"));
    EXPECT_EQ(picture_of(territory.reach[0].ever, 6), "..ooo.");
    EXPECT_EQ(picture_of(territory.reach[1].ever, 6), "...oo.");
}

TEST(Territory, ASporerWinsTheRaceOnlyIfItsSporeCanBePaidFor) {
    const std::string drawing = "Xx........Y\norgan 1,0 SPORER E\nstock 1: 9 0 0 0\n";
    EXPECT_EQ(picture_of(Territory(drawn_state(drawing)).reach[0].first_by_spore, 11), "..ooooooo..");
    EXPECT_EQ(picture_of(Territory(drawn_state(drawing + "stock 0: 9 0 9 9")).reach[0].first_by_spore, 11),
              "..oooo.....");
}

TEST(Moves, AHarvesterIsOfferedOnlyFacingASource) {
    const State state = drawn_state("X.A#Y\n#.###");
    const unsigned options = MoveGenerator(state, 0).options_at(square_of({1, 0}));
    EXPECT_EQ(options, 1U << option_of(OrganType::Basic) | 1U << option_of(OrganType::Harvester, 1));
}

TEST(Moves, WithoutAAFillerSparesTheScarcestProtein) {
    const State state = drawn_state("X.#Y\nstock 0: 0 5 1 5");
    EXPECT_EQ(MoveGenerator(state, 0).options_at(square_of({1, 0})), 1U << option_of(OrganType::Sporer));
}

TEST(Moves, ANewOrganHangsFromTheLineThatTheEnemyCannotCut) {
    // Both neighbours of 1,2 are two steps from the root, but the enemy can strike 2,1.
    const State state = drawn_state("xXx##\nx#x.Y\nx.x##");
    Action action = wait_of(0, 0);
    action.target = square_of({1, 2});
    EXPECT_EQ(ParentChooser(state).parent_for(state, action), square_of({0, 2}));
}

}  // namespace
}  // namespace petri
