#include <gtest/gtest.h>

#include "referee/games/cellularena/log/match_summary.h"
#include "tests/testing/drawn_game.h"

namespace petri {
namespace {

std::optional<Outcome> after_one_turn(const std::string& drawing, const std::string& command = "WAIT") {
    DrawnGame game(drawing);
    game.turn({command});
    return game.log().outcome;
}

}  // namespace

TEST(Ending, APlayerWithNoOrgansHasLost) {
    EXPECT_EQ(after_one_turn("X.Y", "GROW 1 1 0 TENTACLE E"), (Outcome{Ending::WipeOut, {2, 0}}));
}

TEST(Ending, APlayerWhoCannotProgressLosesOnlyIfBehind) {
    EXPECT_EQ(after_one_turn("Xx.Y\nstock 1: 0 5 0 0"), (Outcome{Ending::Starvation, {2, 1}}));
    EXPECT_FALSE(after_one_turn("X..Y\nstock 1: 0 5 0 0"));
}

TEST(Ending, AHarvestCountsAsProgress) {
    EXPECT_FALSE(after_one_turn("XxxByY\nstock 1: 0 0 0 0\norgan 4,0 HARVESTER W"));
}

TEST(Ending, EqualOrgansAreReplacedByTotalStock) {
    EXPECT_EQ(after_one_turn("X.Y\nstock 0: 0 2 0 0\nstock 1: 0 0 0 7"), (Outcome{Ending::Stalemate, {2, 7}, true}));
}

TEST(Ending, ASourceKeepsTheBoardFromBeingFull) {
    EXPECT_EQ(after_one_turn("X.#Y", "GROW 1 1 0 BASIC"), (Outcome{Ending::FullBoard, {2, 1}}));
    EXPECT_FALSE(after_one_turn("X.AY", "GROW 1 1 0 BASIC"));
}

TEST(Ending, TurnOneHundredIsTheLast) {
    EXPECT_FALSE(after_one_turn("X.Y\nturn 98"));
    EXPECT_EQ(after_one_turn("X.Y\nturn 99"), (Outcome{Ending::LastTurn, {36, 36}, true}));
}

TEST(Ending, AMalformedLineForfeitsButItsNeighboursArePlayed) {
    DrawnGame game("X.X..Y");
    game.turn({"grow", "GROW 1 1 0 BASIC"});
    EXPECT_EQ(game.picture(), "XxX..Y");
    EXPECT_EQ(game.log().outcome, (Outcome{Ending::Forfeit, {-1, 1}}));
    EXPECT_EQ(ending_in_words(game.log()), "on turn 1 player 0 printed 'grow', which is not a command");
}

TEST(Ending, NothingOfALateAnswerIsPlayed) {
    DrawnGame game("X.X..Y");
    game.play({Answer{{"GROW 1 1 0 BASIC"}, Status::Timeout}, Answer{{"WAIT"}}});
    EXPECT_EQ(game.picture(), "X.X..Y");
    EXPECT_EQ(game.log().outcome->winner(), 1);
}

}  // namespace petri
