#include "bot/workbench/levels.h"

#include <gtest/gtest.h>

#include "bot/strategy/dijkstra.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "tests/testing/drawn_game.h"
#include "tests/testing/strategy_games.h"

namespace petri {
namespace {

template <int Number>
std::unique_ptr<Strategy> make_numbered_level(Settings& settings) {
    Settings clockless = settings;
    clockless.now = [] {
        ADD_FAILURE() << "level " << Number << " read the clock";
        return Clock::time_point();
    };
    return make_level(Number, clockless);
}

constexpr std::array<StrategyMaker, kTopLevel> kLevelMakers{
    make_numbered_level<1>, make_numbered_level<2>, make_numbered_level<3>, make_numbered_level<4>,
    make_numbered_level<5>, make_numbered_level<6>, make_numbered_level<7>, make_numbered_level<8>,
    make_numbered_level<9>, make_numbered_level<10>};

std::vector<std::string> answer_of_level(int level, const std::string& drawing) {
    return SeatedStrategy(kLevelMakers[level - 1], 0).answer(DrawnGame(drawing)).lines;
}

// The level's answers against dijkstra. Every one must be accepted.
std::vector<std::string> game_of_level(int level, int seed, int turns = kLastTurn) {
    RecordedGame game(generate_map(seed, kFullLeague), {});
    SeatedStrategy player(kLevelMakers[level - 1], 0);
    SeatedStrategy dijkstra(make_dijkstra, 1);
    std::vector<std::string> lines;
    for (; turns > 0 && !game.is_over(); --turns) {
        const Answer answer = player.answer(game);
        const TurnEvents events = game.play({answer, dijkstra.answer(game)});
        for (const std::string& reason : events.skipped[0]) EXPECT_EQ(reason, "") << "level " << level;
        lines.insert(lines.end(), answer.lines.begin(), answer.lines.end());
    }
    return lines;
}

}  // namespace

TEST(Levels, BlinkersNeverMakeACommandIllegal) {
    for (const int level : {1, 2, 3, 5}) {
        for (int seed = 1; seed <= 5; ++seed) game_of_level(level, seed);
    }
}

TEST(Levels, NoneReadsTheClockAndEachPlaysTheSameAgain) {
    for (int level = 1; level <= kTopLevel; ++level) {
        const int turns = level < 9 ? 12 : 2;
        EXPECT_EQ(game_of_level(level, 3, turns), game_of_level(level, 3, turns)) << "level " << level;
    }
}

TEST(Levels, TheFirstWalksAwayFromASourceAndKnowsNoTentacle) {
    EXPECT_EQ(answer_of_level(1, "A.X..Y\nstock 0: 50 50 50 50")[0], "GROW 1 3 0 BASIC N");
}

TEST(Levels, AHoarderSpendsOnlyWhatIsAboveItsHoard) {
    EXPECT_EQ(answer_of_level(2, "X.A#Y\nstock 0: 2 5 6 6")[0], "WAIT");
    EXPECT_EQ(answer_of_level(2, "X.A#Y\nstock 0: 3 5 6 6")[0], "GROW 1 1 0 BASIC E");
    EXPECT_EQ(answer_of_level(2, "X.A#Y\nstock 0: 3 5 7 7")[0], "GROW 1 1 0 HARVESTER E");
}

TEST(Levels, TheFourthIsDijkstra) {
    RecordedGame game(generate_map(7, kFullLeague), {});
    SeatedStrategy level(kLevelMakers[3], 0);
    SeatedStrategy dijkstra(make_dijkstra, 0);
    SeatedStrategy other(make_dijkstra, 1);
    while (!game.is_over()) {
        const Answer answer = dijkstra.answer(game);
        ASSERT_EQ(level.answer(game).lines, answer.lines);
        game.play({answer, other.answer(game)});
    }
}

TEST(Levels, TheFifthMovesOnlyTwoOrganisms) {
    const std::string drawing = "X.A.....\n........\nX.B.....\n........\nX.C.....\n........\nX.D....Y";
    EXPECT_EQ(std::ranges::count(answer_of_level(5, drawing), "WAIT"), 2);
    EXPECT_LT(std::ranges::count(answer_of_level(6, drawing), "WAIT"), 2);
}

}  // namespace petri
