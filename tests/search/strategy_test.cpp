// The search as a whole, in the referee's game.

#include <gtest/gtest.h>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/search/endgame.h"
#include "bot/search/filling.h"
#include "bot/strategy/dijkstra.h"
#include "bot/strategy/search.h"
#include "bot/strategy/wait.h"
#include "bot/workbench/fastest_search.h"
#include "bot/workbench/planning.h"
#include "bot/workbench/workbench_search.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/support/text_file.h"
#include "tests/testing/drawn_state.h"
#include "tests/testing/error_of.h"
#include "tests/testing/strategy_games.h"

namespace petri {
namespace {

// Plays seat 0 for so many turns, or to the end, and returns its answers. Every one must be accepted.
std::string play_search(RecordedGame& game, StrategyMaker opponent, const Settings& settings, int turns = kLastTurn,
                        StrategyMaker make = make_fastest_search) {
    SeatedStrategy search(make, 0, settings);
    SeatedStrategy other(opponent, 1);
    std::string answers;
    for (; turns > 0 && !game.is_over(); --turns) {
        const Answer answer = search.answer(game);
        const TurnEvents events = game.play({answer, other.answer(game)});
        for (const std::string& reason : events.skipped[0]) EXPECT_EQ(reason, "");
        for (const std::string& line : answer.lines) answers += line + '\n';
    }
    return answers;
}

Outcome outcome_against(StrategyMaker opponent, const std::string& drawing) {
    DrawnGame game(drawing);
    play_search(game, opponent, {.evaluations = 20});
    return *game.log().outcome;
}

TEST(Search, BeatsDijkstraAndInEachWoodLeagueWait) {
    for (int league = 1; league <= kFullLeague; ++league) {
        RecordedGame game(generate_map(7, league), {});
        play_search(game, league == kFullLeague ? make_dijkstra : make_wait, {.evaluations = 40});
        EXPECT_EQ(game.log().outcome->winner(), 0) << "league " << league;
    }
}

// If a change was meant to alter play, put the new signature in the file and its match result in the commit.
TEST(Search, HasTheRecordedSignature) {
    RecordedGame game(generate_map(1, kFullLeague), {});
    std::ostringstream thoughts;
    play_search(game, make_dijkstra, {.evaluations = 200, .debug = &thoughts}, 10);
    std::uint32_t signature = 0;
    for (const char character : thoughts.str()) signature = signature * 31 + character;
    EXPECT_EQ(std::to_string(signature) + '\n',
              read_text(PETRI_SOURCE_DIR "/tests/fixtures/search-signature.txt", kKilobyte));
}

TEST(Search, ThinksAndPlaysTheSameWithAndWithoutAvx2) {
    const auto record = [](StrategyMaker make) {
        RecordedGame game(generate_map(2, kFullLeague), {});
        std::ostringstream thoughts;
        const std::string answers = play_search(game, make_dijkstra, {.evaluations = 60, .debug = &thoughts}, 12, make);
        return answers + thoughts.str();
    };
    EXPECT_EQ(record(make_fastest_search), record(make_workbench_search));
}

TEST(Search, MovesMoreOrganismsThanItHasSlots) {
    std::string drawing = "stock 0: 200 0 0 0\nstock 1: 200 0 0 0\n";
    for (int y = 0; y < kMaxHeight; ++y) drawing += "X...X...X...X...#...Y...Y...Y.\n";
    DrawnGame game(drawing);
    play_search(game, make_dijkstra, {.evaluations = 10}, 1);
    EXPECT_GT(count_organs(game.position().board, 0), 56 + 3 * kSlots - 3);
}

TEST(Search, AsSubmittedStillPlaysLegallyWithMoreOrganismsThanSlots) {
    std::string drawing = "stock 0: 200 0 0 0\nstock 1: 200 0 0 0\n";
    for (int y = 0; y < 9; ++y) drawing += "X...X...#...Y.\n";
    DrawnGame game(drawing);
    play_search(game, make_wait, {.evaluations = 10}, 2, make_search);
    EXPECT_GT(count_organs(game.position().board, 0), 18 + kSlots);
}

// Every reading takes a millisecond.
Clock::time_point ticking_time;
Clock::time_point ticking_clock() { return ticking_time += std::chrono::milliseconds(1); }

std::vector<int> milliseconds_thought(const std::string& drawing, Settings settings, StrategyMaker make) {
    DrawnGame game(drawing);
    settings.now = ticking_clock;
    SeatedStrategy search(make, 0, settings);
    SeatedStrategy other(make_wait, 1);
    std::vector<int> times;
    for (int turn = 0; turn < 3; ++turn) {
        const auto received = ticking_time + std::chrono::milliseconds(1);
        game.play({search.answer(game), other.answer(game)});
        times.push_back(int((ticking_time - received) / std::chrono::milliseconds(1)));
    }
    return times;
}

TEST(Search, StopsAtItsDeadlineAndTakesTheFirstTurnsTimeForItsFirstInput) {
    const std::string board = "X.A.......B.Y\n.C.........D.\n";
    for (const StrategyMaker make : {make_search, make_fastest_search}) {
        EXPECT_EQ(milliseconds_thought(board, {}, make).at(0), 700);
        EXPECT_EQ(milliseconds_thought(board + "turn 50", {}, make).at(0), 700);
        EXPECT_EQ(milliseconds_thought(board, {.milliseconds = 7}, make), (std::vector{7, 7, 7}));
        EXPECT_EQ(milliseconds_thought(board, {.evaluations = 30}, make), (std::vector{0, 0, 0}));
    }
}

// The time that it takes for a position that is not its first input.
int milliseconds_needed(const std::string& drawing) {
    DrawnGame game(drawing);
    SeatedStrategy search(make_search, 0, {.now = ticking_clock});
    search.answer(game);
    game.play({SeatedStrategy(make_wait, 0).answer(game), SeatedStrategy(make_wait, 1).answer(game)});
    const auto received = ticking_time + std::chrono::milliseconds(1);
    search.answer(game);
    return int((ticking_time - received) / std::chrono::milliseconds(1));
}

TEST(Search, ThinksLongestInAnOpeningThatItIsNotWinning) {
    const std::string even = "X.A.C.D..D.C.A.Y\n.B............B.\n................\n";
    EXPECT_EQ(milliseconds_needed(even), 42);
    EXPECT_EQ(milliseconds_needed(even + "stock 0: 6 6 6 6"), 42);
    EXPECT_EQ(milliseconds_needed(even + "stock 1: 6 6 6 6"), 29);
    EXPECT_EQ(milliseconds_needed(even + "turn 30"), 18);
}

TEST(Search, HardlyThinksOnceTheGameIsDecidedOrSealedAndNotAtAllWithoutAChoice) {
    EXPECT_EQ(milliseconds_needed("Xxxxxxxx.......Y\nxxxxxxxx........\nstock 1: 1 0 0 0"), 5);
    EXPECT_EQ(milliseconds_needed("X.......yyyyyyyY\n........yyyyyyyy\nstock 0: 1 0 0 0"), 5);
    EXPECT_EQ(milliseconds_needed("X....#....Y"), 10);
    EXPECT_EQ(milliseconds_needed("X.......Y\nstock 0: 0 0 0 0"), 0);
}

TEST(Search, LeavesOutLaterBatchesOnceItsTimeIsUp) {
    std::string drawing = "stock 0: 900 0 0 0\n";
    for (int y = 0; y < kMaxHeight; ++y) drawing += "X...X...X...X...X...X...#...Y.\n";
    EXPECT_EQ(milliseconds_thought(drawing, {.milliseconds = 3}, make_fastest_search), (std::vector{3, 3, 3}));
}

TEST(Search, KnowsHowFewTurnsASavedPositionHasLeft) {
    const Outcome outcome = outcome_against(make_wait,
                                            "XxA#YyA\nstock 0: 1 0 0 0\nstock 1: 9 0 0 0\nturn 95\n"
                                            "organ 1,0 HARVESTER E\norgan 5,0 HARVESTER E");
    EXPECT_EQ(outcome.winner(), 0);
}

TEST(Search, TellsItsValueItsChoicesAndMarksForThePage) {
    DrawnGame game("Xx.Yyyy\n....#..\norgan 1,0 TENTACLE E");
    std::ostringstream thoughts;
    play_search(game, make_wait, {.evaluations = 100, .debug = &thoughts}, 1);
    for (const char* part : {" evaluations\n", "organism 0,0: TENTACLE at 2,0 facing E (", "@mark 2 0 ",
                             "@best TENTACLE at 2,0 facing E\n"}) {
        EXPECT_NE(thoughts.str().find(part), std::string::npos) << part << " is not in\n" << thoughts.str();
    }
    EXPECT_GT(std::stod(thoughts.str().substr(std::string("@value ").size())), 0.8);
}

TEST(Search, TakesTheParametersThatItKnowsAndRefusesAnAbsurdValue) {
    Settings settings{.evaluations = 1, .parameters = {{"exploration", 2}, {"unknown", 1}}};
    make_fastest_search(settings);
    EXPECT_EQ(settings.parameters, (std::map<std::string, double>{{"unknown", 1}}));
    settings.parameters = {{"temperature", 0}};
    EXPECT_EQ(error_of([&] { make_fastest_search(settings); }), "temperature must be from 0.000001 to 1000000");
    settings.parameters = {{"exploration", -1}};
    EXPECT_EQ(error_of([&] { make_fastest_search(settings); }), "exploration must be from 0 to 1000000");
    settings.parameters = {{"untried_penalty", 0}, {"exploration", 0}};
    make_fastest_search(settings);
    EXPECT_TRUE(settings.parameters.empty());
}

TEST(Endgame, ABoardIsSealedOnlyIfNoStepStrikeOrSporeCanCross) {
    EXPECT_TRUE(is_sealed(drawn_state("X..#..Y")));
    EXPECT_TRUE(is_sealed(drawn_state("..XY..")));
    EXPECT_FALSE(is_sealed(drawn_state("X.....Y")));
    EXPECT_FALSE(is_sealed(drawn_state("Xx.Y\norgan 1,0 TENTACLE E")));
    // Both guard 3,1, so nobody can walk across, but a spore can fly over it.
    EXPECT_FALSE(is_sealed(drawn_state(".Xxx###\n.......\n###yyY.\norgan 3,0 TENTACLE S\norgan 3,2 TENTACLE N")));
}

TEST(Endgame, FillsEveryCellThatItCanPayFor) {
    EXPECT_EQ(outcome_against(make_wait, "X.......#Y.\nstock 0: 2 3 2 1").scores[0], 6);
}

TEST(Endgame, EatsTheSourceThatItLivesOnLast) {
    EXPECT_EQ(outcome_against(make_wait, "Xx....#Y.\n#A#######\norgan 1,0 HARVESTER S\nstock 0: 0 0 0 0").scores[0], 7);
}

TEST(Endgame, BuildsAHarvesterIfItsStockWillNotFillItsRoom) {
    EXPECT_EQ(outcome_against(make_wait, "X..........#Y.\n#A############\nstock 0: 0 0 1 1").scores[0], 12);
}

TEST(Endgame, HarvestsToTheLastTurnToWinTheTieBreak) {
    const Outcome outcome =
        outcome_against(make_wait, "XxA#Yyy\norgan 1,0 HARVESTER E\nstock 0: 1 0 0 0\nstock 1: 101 0 0 0");
    EXPECT_TRUE(outcome.tie_break);
    EXPECT_EQ(outcome.winner(), 0);
}

TEST(Endgame, WithEqualCountsARichPlayerStillBuildsAHarvesterForTheTieBreak) {
    const State state = drawn_state("X.B#Yyyy\n#.######\nstock 0: 9 0 1 1\nstock 1: 60 0 0 0");
    const JointAction chosen = planned(state, 0, 300).move_in(state);
    ASSERT_EQ(chosen.size, 1);
    EXPECT_EQ(chosen.actions[0].type, OrganType::Harvester);
    EXPECT_EQ(chosen.actions[0].facing, Direction::East);
}

TEST(Endgame, OrganismsThatCanEatAtOnceAllHarvestToTheLastTurn) {
    // 99 harvests of three, and three meals that give 3 and cost 1, beat 302 by one.
    const Outcome outcome = outcome_against(make_wait,
                                            "XxA#XxA#XxA#Yyyyyyyyy\nstock 0: 0 0 0 0\nstock 1: 302 0 0 0\n"
                                            "organ 1,0 HARVESTER E\norgan 5,0 HARVESTER E\norgan 9,0 HARVESTER E");
    EXPECT_TRUE(outcome.tie_break);
    EXPECT_EQ(outcome.winner(), 0);
}

// How many organs player 0 ends with, left alone.
int planned_organs(const std::string& drawing) { return int(planned(drawn_state(drawing), 0, 3000).worth()); }

TEST(Endgame, WalksToAFarSourceWithItsLastProteins) {
    EXPECT_EQ(planned_organs("......X....A#Y\n............##\nstock 0: 3 0 1 1"), 24);
}

TEST(Endgame, EatsOneSourceToPayForHarvestingAnother) {
    EXPECT_EQ(planned_organs("D.X....A....#Y\n............##\nstock 0: 6 0 1 0"), 24);
}

TEST(Endgame, SporesWhenOneOrganismHasTooFewTurns) {
    EXPECT_EQ(planned_organs("X.........#Y\n..........##\nturn 86\nstock 0: 30 9 9 9"), 20);
}

TEST(Endgame, APlanPlaysAsItPromisedThoughTheSlotsChange) {
    DrawnGame game("X....A...X#Y\n...X....B.##\nturn 88\nstock 0: 4 3 3 3");
    const auto state_with = [&](const std::vector<int>& roots) {
        return State(game.position().board, game.position().stocks, game.position().turn, roots);
    };
    const SealedPlan plan = planned(state_with({}), 0, 300);
    SealedPlan resumed = plan;
    std::vector<int> roots{game.organ(3, 1).id, game.organ(9, 0).id};
    resumed.resume(state_with(roots), 0);
    EXPECT_EQ(resumed.worth(), plan.worth());
}

TEST(Endgame, FillingAWonButOpenGameLeavesTheHarvestsAndTheMeansToFight) {
    const auto network = std::make_unique<ValueNetwork>(*unpack_weights(kPackedWeights));
    const auto organs_added = [&](const std::string& stock, const JointAction& searched = {}) {
        const State state = drawn_state(
            "XxB#Xxxxxxxxxxxxx.....\n####xxxxxxxxxxxxx.....\n####xxxxxxxxxxxxx.....\n####.xxxxxxxxxxxx....Y\n"
            "turn 80\norgan 1,0 HARVESTER E\nstock 1: 1 0 0 0\nstock 0: " +
            stock);
        return with_safe_filling(state, 0, searched, *network).size;
    };
    EXPECT_EQ(organs_added("9 9 9 9"), 1);
    JointAction meal;
    meal.add({std::int16_t(square_of({2, 0})), std::int16_t(square_of({1, 0}))});
    EXPECT_EQ(organs_added("9 9 9 9", meal), 1);
    EXPECT_EQ(organs_added("0 3 3 0"), 1);
    EXPECT_EQ(organs_added("0 2 2 0"), 0);
}

TEST(Endgame, AWonGameIsNotIdledAway) {
    DrawnGame game("X......#Y\n.......##");
    play_search(game, make_wait, {.evaluations = 20});
    EXPECT_LE(game.position().turn, 13);
    EXPECT_EQ(game.log().outcome->scores[0], 14);
}

}  // namespace
}  // namespace petri
