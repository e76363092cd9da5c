#include "referee/games/cellularena/rules/turn.h"

#include <gtest/gtest.h>

#include "tests/testing/drawn_game.h"

namespace petri {

using Amounts = std::array<int, 4>;

TEST(Growth, AnOrganIsPaidForAndASourceGivesThree) {
    DrawnGame game("XB..Y");
    game.turn({"GROW 1 1 0 HARVESTER E"});
    EXPECT_EQ(game.picture(), "Xx..Y");
    EXPECT_EQ(game.stock(0), (Amounts{9, 12, 8, 8}));
    EXPECT_EQ(game.organ(1, 0).id, 3);
    EXPECT_EQ(game.organ(1, 0).parent_id, 1);
}

TEST(Growth, TwoPlayersCollideIntoAWallAndBothPay) {
    DrawnGame game(".XAY.");
    game.turn({"GROW 1 2 0 BASIC"}, {"GROW 2 2 0 BASIC"});
    EXPECT_EQ(game.picture(), ".X#Y.");
    EXPECT_EQ(game.stock(0), (Amounts{8, 9, 9, 9}));
    EXPECT_EQ(game.stock(1), (Amounts{8, 9, 9, 9}));
    EXPECT_EQ(game.position().next_id, 3);
}

TEST(Growth, TwoOrganismsOfOnePlayerCollideIntoAWall) {
    DrawnGame game("X.X.Y");
    game.turn({"GROW 1 1 0 BASIC", "GROW 3 1 0 BASIC"});
    EXPECT_EQ(game.picture(), "X#X.Y");
}

TEST(Growth, ADistantTargetGrowsFromTheLastOrganOnTheWay) {
    DrawnGame game("Xx#.\n.x..\n###Y");
    game.turn({"GROW 1 3 0 BASIC"});
    EXPECT_EQ(game.picture(), "Xx#.\n.xx.\n###Y");
    EXPECT_EQ(game.organ(2, 1).parent_id, game.organ(1, 1).id);
}

TEST(Growth, IdsFollowTheOfficialHashTableNotTheCommands) {
    // The buckets are 0, 1 and 0, and a later target goes in front.
    EXPECT_EQ(in_id_order({{1, 0}, {0, 0}, {2, 1}}), (std::vector<Coord>{{2, 1}, {1, 0}, {0, 0}}));
}

TEST(Growth, TheIdTableDoublesOnlyOnceItHoldsThirteen) {
    // (0, 15) is in bucket 0 of 16, and in bucket 16 of 32.
    std::vector<Coord> targets;
    for (int y = 3; y <= 15; ++y) targets.push_back({0, y});
    EXPECT_EQ(in_id_order(targets).front().y, 15);
    targets.push_back({0, 2});
    EXPECT_EQ(in_id_order(targets).back().y, 15);
}

TEST(Spores, DoNotFlyOverOrgans) {
    DrawnGame game("Xx.Y.\norgan 1,0 SPORER E");
    EXPECT_EQ(game.turn({"SPORE 3 4 0"}).skipped[0][0], "the spore is blocked at (3, 0)");
}

TEST(Spores, FlyOverSourcesAndStartAnOrganism) {
    DrawnGame game("XxA..Y\norgan 1,0 SPORER E");
    game.turn({"SPORE 3 3 0"});
    EXPECT_EQ(game.picture(), "XxAX.Y");
    EXPECT_EQ(game.organ(3, 0).root_id, 4);
    EXPECT_EQ(game.organ(3, 0).parent_id, 0);
    EXPECT_EQ(game.stock(0), (Amounts{8, 8, 8, 8}));
    EXPECT_EQ(game.lines_wanted(0), 2);
}

TEST(Harvest, ASourceYieldsOnceToEachPlayerWhoFacesIt) {
    DrawnGame game("XxC.Y\n.xx..\norgan 1,0 HARVESTER E\norgan 2,1 HARVESTER N");
    game.turn({"WAIT"}, {"GROW 2 3 0 HARVESTER W"});
    EXPECT_EQ(game.stock(0), (Amounts{9, 9, 10, 9}));
    EXPECT_EQ(game.stock(1), (Amounts{9, 9, 9, 8}));
}

TEST(Attack, AKillTakesTheWholeSubtree) {
    DrawnGame game("Yyyy\n...y\n.X..");
    const TurnEvents events = game.turn({"GROW 1 1 1 TENTACLE N"});
    EXPECT_EQ(game.picture(), "Y...\n.x..\n.X..");
    EXPECT_EQ(events.deaths.size(), 4U);
}

TEST(Attack, TwoNewTentaclesKillEachOther) {
    DrawnGame game("X..Y");
    game.turn({"GROW 1 1 0 TENTACLE E"}, {"GROW 2 2 0 TENTACLE W"});
    EXPECT_EQ(game.picture(), "X..Y");
}

TEST(Attack, AHarvesterYieldsOnTheTurnOfItsDeath) {
    DrawnGame game("Xx.Y\n.A..\norgan 1,0 HARVESTER S");
    game.turn({"WAIT"}, {"GROW 2 2 0 TENTACLE W"});
    EXPECT_EQ(game.picture(), "X.yY\n.A..");
    EXPECT_EQ(game.stock(0)[0], 10);
}

TEST(Skipping, IsFreeAndGivesItsReason) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"GROW 1 0 1 TENTACLE", "needs 1 C"},
        {"SPORE 5 1 1", "needs 1 C"},
        {"GROW 2 0 1 BASIC", "organ 2 is not yours"},
        {"GROW 12 0 1 BASIC", "there is no organ 12"},
        {"GROW 1 -1 0 BASIC", "(-1, 0) is off the board"},
        {"GROW 1 1 0 BASIC", "(1, 0) is already part of this organism"},
        {"GROW 5 2 0 BASIC", "(2, 0) is a wall"},
        {"GROW 5 1 1 BASIC", "an enemy tentacle faces (1, 1)"},
        {"GROW 1 3 0 BASIC", "no free cell leads nearer to (3, 0)"},
        {"GROW 1 1 1 BASIC", "an enemy tentacle faces (1, 1)"},
    };
    for (const auto& [command, reason] : cases) {
        DrawnGame game("Xx#.\n#.yY\norgan 1,0 SPORER S id 5\norgan 2,1 TENTACLE W\nstock 0: 1 1 0 1");
        EXPECT_EQ(game.turn({command}).skipped[0][0], reason) << command;
        EXPECT_EQ(game.stock(0), (Amounts{1, 1, 0, 1}));
    }
}

TEST(Skipping, ASporeNeedsASporerAndAClearLine) {
    const auto reason = [](const char* command) {
        return DrawnGame("Xx.#.\n....Y\norgan 1,0 SPORER E").turn({command}).skipped[0][0];
    };
    EXPECT_EQ(reason("SPORE 1 2 0"), "organ 1 is not a SPORER");
    EXPECT_EQ(reason("SPORE 3 4 0"), "the spore is blocked at (3, 0)");
    EXPECT_EQ(reason("SPORE 3 1 1"), "(1, 1) is not in line with sporer 3, which faces E");
    EXPECT_EQ(reason("GROW 1 0 1 ROOT"), "a ROOT comes only from SPORE");
}

TEST(Skipping, AnOrganismActsOnceAndTheStockIsShared) {
    DrawnGame game(".X..X.Y\nstock 0: 1 1 1 0");
    EXPECT_EQ(game.turn({"GROW 1 0 0 BASIC", "GROW 3 5 0 BASIC"}).skipped[0][1], "needs 1 A");
    game.give(0, {{5, 0, 0, 0}});
    EXPECT_EQ(game.turn({"GROW 3 3 0 BASIC", "GROW 3 5 0 BASIC"}).skipped[0][1],
              "organism 3 has already acted this turn");
}

}  // namespace petri
