#include <gmock/gmock.h>

#include "referee/games/cellularena/replay/move.h"
#include "referee/games/cellularena/review/diagnosis.h"
#include "tests/testing/drawn_game.h"

namespace petri {
namespace {

using testing::HasSubstr;
using Lines = std::vector<std::string>;

// Player 0's one organism has two lines to choose from, each a command a turn. The enemy plays `replies` in both.
Diagnosis diagnosis_of(const std::string& drawing, const Lines& played, const Lines& advised, Lines replies = {}) {
    const Position position = DrawnGame(drawing).position();
    replies.resize(std::max(played.size(), advised.size()), "WAIT");
    const auto way_of = [&](const Lines& turns) {
        MoveValue move{parse_move({turns[0]})};
        for (std::size_t i = 0; i < turns.size(); ++i)
            move.line.push_back({parse_move({turns[i]}), parse_move({replies[i]})});
        const std::vector<Growth> growths = exact_move(move.commands, position, 0).growths;
        return TwoWays::Way{growths.empty() ? std::nullopt : std::optional(growths[0]),
                            forecast_of(move, {{parse_move({replies[0]}), 1}}, position, 0)};
    };
    const WrittenCommand first(played[0]);
    std::vector<SkippedCommand> skipped{{first, exact_move({first}, position, 0).skipped[0]}};
    if (skipped[0].reason.empty()) skipped.clear();
    return kind_of({position, 0, skipped, way_of(played), way_of(advised)});
}

TEST(KindRules, ACommandThatIsSkippedIsBlamed) {
    const Diagnosis found = diagnosis_of("#X.Y", {"GROW 1 0 0 BASIC"}, {"GROW 1 2 0 TENTACLE E"});
    EXPECT_EQ(found.kind, MistakeKind::SkippedCommand);
    EXPECT_THAT(found.why, HasSubstr("is a wall"));
}

TEST(KindRules, TheWrongOrganOnTheRightCellIsBlamedThoughItWasSkippedToo) {
    EXPECT_EQ(diagnosis_of("X.Y\nstock 0: 0 1 1 0", {"GROW 1 1 0 BASIC"}, {"GROW 1 1 0 TENTACLE E"}).kind,
              MistakeKind::MissedKill);
}

TEST(KindRules, AMissedKillCountsTheWholeSubtree) {
    const Diagnosis found = diagnosis_of(".X.Yyy", {"GROW 1 0 0 BASIC"}, {"GROW 1 2 0 TENTACLE E"});
    EXPECT_EQ(found.kind, MistakeKind::MissedKill);
    EXPECT_THAT(found.why, HasSubstr("kill 3 organs"));
}

TEST(KindRules, ATentacleThatMeetsTheEnemysAdvanceIsADefence) {
    const Diagnosis found = diagnosis_of(".xX..Y", {"WAIT"}, {"GROW 1 3 0 TENTACLE E"}, {"GROW 2 4 0 BASIC"});
    EXPECT_EQ(found.kind, MistakeKind::UndefendedSubtree);
    EXPECT_THAT(found.why, HasSubstr("2 organs"));
}

TEST(KindRules, GrowingOverASourceThatItCouldHarvestIsEatingIt) {
    const Diagnosis found = diagnosis_of("XB.....Y\nx.......", {"GROW 1 1 0 BASIC"}, {"GROW 3 1 1 HARVESTER N"});
    EXPECT_EQ(found.kind, MistakeKind::SourceEaten);
    EXPECT_EQ(found.protein, Protein::B);
}

TEST(KindRules, TwoEatenSourcesAreTwoChancesThoughTheAdviceIsOnOneCell) {
    const std::string drawing = "XB.....Y\nx.......\nxB......";
    EXPECT_EQ(diagnosis_of(drawing, {"GROW 1 1 0 BASIC"}, {"GROW 3 1 1 HARVESTER N"}).cell, (Coord{1, 0}));
    EXPECT_EQ(diagnosis_of(drawing, {"GROW 4 1 2 BASIC"}, {"GROW 3 1 1 HARVESTER S"}).cell, (Coord{1, 2}));
}

TEST(KindRules, ALoneOrganIsGuardedForTheGroundBehindIt) {
    const Diagnosis found = diagnosis_of(".X...Y", {"GROW 1 0 0 BASIC", "WAIT"}, {"GROW 1 2 0 TENTACLE E", "WAIT"},
                                         {"GROW 2 4 0 BASIC", "GROW 4 3 0 BASIC"});
    EXPECT_EQ(found.kind, MistakeKind::UndefendedSubtree);
    EXPECT_THAT(found.why, testing::AllOf(HasSubstr("in the race for ground"), testing::Not(HasSubstr("1 organ"))));
}

TEST(KindRules, AHarvestThatTheEnemyEatsInOneLineAloneIsLost) {
    const Diagnosis found = diagnosis_of("XxA.Y\nxxxx#\norgan 1,0 HARVESTER E", {"WAIT", "WAIT"},
                                         {"GROW 7 3 0 BASIC", "WAIT"}, {"GROW 2 3 0 BASIC", "GROW 2 2 0 BASIC"});
    EXPECT_EQ(found.kind, MistakeKind::SourceLost);
    EXPECT_EQ(found.protein, Protein::A);
}

TEST(KindRules, AMissedHarvestNamesItsProtein) {
    const Diagnosis found = diagnosis_of("X.C....Y", {"GROW 1 1 0 BASIC"}, {"GROW 1 1 0 HARVESTER E"});
    EXPECT_EQ(found.kind, MistakeKind::Starving);
    EXPECT_EQ(found.protein, Protein::C);
}

TEST(KindRules, WalkingAwayFromAProteinThatHasRunOutIsStarving) {
    const Diagnosis found = diagnosis_of("D.X.....Y\nstock 0: 9 9 9 0", {"GROW 1 3 0 BASIC", "WAIT"},
                                         {"GROW 1 1 0 BASIC", "GROW 3 0 0 BASIC"});
    EXPECT_EQ(found.kind, MistakeKind::Starving);
    EXPECT_EQ(found.protein, Protein::D);
}

TEST(KindRules, ASporeIsLateOnlyIfThePlayedMoveDoesNotPrepareOne) {
    const Lines advised{"GROW 1 1 0 SPORER E", "SPORE 3 6 0"};
    EXPECT_EQ(diagnosis_of("X........\n........Y", {"GROW 1 1 0 BASIC"}, advised).kind, MistakeKind::LateFirstSpore);
    EXPECT_EQ(diagnosis_of("X........\n........Y", {"GROW 1 0 1 SPORER E"}, advised).kind, MistakeKind::MissedSpore);
}

TEST(KindRules, WaitingLeavesCellsUnfilledOnlyOnceTheEnemyIsWalledOff) {
    EXPECT_EQ(diagnosis_of("X....#.Y", {"WAIT"}, {"GROW 1 1 0 BASIC"}).kind, MistakeKind::CellsUnfilled);
    EXPECT_EQ(diagnosis_of("X......Y", {"WAIT"}, {"GROW 1 1 0 BASIC"}).kind, MistakeKind::IdleOrganism);
}

TEST(KindRules, GrowingBackwardsGivesUpGround) {
    EXPECT_EQ(diagnosis_of("..X.......Y\n...........", {"GROW 1 1 0 BASIC"}, {"GROW 1 3 0 BASIC"}).kind,
              MistakeKind::GroundGivenUp);
}

}  // namespace
}  // namespace petri
