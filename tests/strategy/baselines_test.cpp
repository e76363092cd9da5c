#include <gtest/gtest.h>

#include <set>

#include "bot/strategy/dijkstra.h"
#include "bot/strategy/random.h"
#include "bot/strategy/wait.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "shared/game/distances.h"
#include "tests/testing/drawn_game.h"
#include "tests/testing/strategy_games.h"

namespace petri {
namespace {

std::vector<std::string> dijkstra_answer(const std::string& drawing) {
    return SeatedStrategy(make_dijkstra, 0).answer(DrawnGame(drawing)).lines;
}

}  // namespace

TEST(Distances, OnTheCorridorBoardAreThoseOfTheWriteUps) {
    const Position position = read_map(PETRI_SOURCE_DIR "/maps/cellularena/corridor.txt");
    const Distances distances(growth_costs(position.board, 0), {{1, 2}});
    EXPECT_EQ((distances[{16, 2}]), 15);
    EXPECT_EQ((distances[{16, 4}]), 17);
    EXPECT_EQ((distances[{5, 3}]), 5);
    EXPECT_EQ((distances[{5, 7}]), 31);
    EXPECT_EQ(distances.path_to({5, 7}).size(), 32U);
    EXPECT_FALSE(distances.reaches({0, 0}));
}

TEST(Dijkstra, TakesTheFirstStepToTheNearestProteinOnFoot) {
    EXPECT_EQ(dijkstra_answer("A#X...A#Y\nstock 0: 5 0 0 0")[0], "GROW 1 3 0 BASIC E");
}

TEST(Dijkstra, HarvestsASourceAndThenGoesRoundIt) {
    EXPECT_EQ(dijkstra_answer("X.A#Y")[0], "GROW 1 1 0 HARVESTER E");
    EXPECT_EQ(dijkstra_answer("XxA.B#Y\n#....##\norgan 1,0 HARVESTER E\nstock 0: 5 0 0 0")[0], "GROW 3 1 1 BASIC E");
    EXPECT_EQ(dijkstra_answer("XxA#Y\norgan 1,0 HARVESTER E")[0], "WAIT");
}

TEST(Dijkstra, GrowsATentacleWhereTheEnemyIsNear) {
    EXPECT_EQ(dijkstra_answer("A.X.Y")[0], "GROW 1 3 0 TENTACLE E");
    EXPECT_EQ(dijkstra_answer("A.X..Y")[0], "GROW 1 3 0 TENTACLE E");
}

TEST(Dijkstra, SporesToADistantSource) {
    EXPECT_EQ(dijkstra_answer("X..........A#Y")[0], "GROW 1 1 0 SPORER E");
    EXPECT_EQ(dijkstra_answer("Xx.........A#Y\norgan 1,0 SPORER E")[0], "SPORE 3 9 0");
}

TEST(Dijkstra, FillsWithWhateverItCanPayFor) {
    EXPECT_EQ(dijkstra_answer("X.#Y\nstock 0: 0 1 0 1")[0], "GROW 1 1 0 SPORER N");
}

TEST(Dijkstra, TwoOrganismsNeverAimAtOneCell) {
    EXPECT_EQ(dijkstra_answer("XAX#Y"), (std::vector<std::string>{"GROW 1 1 0 BASIC W", "WAIT"}));
}

TEST(Dijkstra, BeatsWaitInEveryLeague) {
    for (int league = 1; league <= kFullLeague; ++league) {
        RecordedGame game(generate_map(league, league), {});
        SeatedStrategy dijkstra(make_dijkstra, 0);
        SeatedStrategy wait(make_wait, 1);
        while (!game.is_over()) game.play({dijkstra.answer(game), wait.answer(game)});
        EXPECT_EQ(game.log().outcome->winner(), 0) << "league " << league;
    }
}

TEST(Baselines, PlayEveryKindOfOrganAndNeverAnIllegalCommand) {
    std::array<std::set<OrganType>, 2> grown;
    for (int seed = 1; seed <= 12; ++seed) {
        RecordedGame game(generate_map(seed, kFullLeague), {});
        SeatedStrategy dijkstra(make_dijkstra, 0);
        SeatedStrategy random(make_random, 1, {.seed = seed});
        while (!game.is_over()) {
            const TurnEvents events = game.play({dijkstra.answer(game), random.answer(game)});
            for (const auto& birth : events.births) grown[birth.growth.organ.owner].insert(birth.growth.organ.type);
            for (const auto& reasons : events.skipped) ASSERT_EQ(reasons, std::vector<std::string>(reasons.size()));
        }
    }
    for (const auto& types : grown) EXPECT_EQ(types.size(), kOrganTypes.size());
}

}  // namespace petri
