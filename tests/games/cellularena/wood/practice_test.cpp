#include "referee/games/cellularena/wood/practice.h"

#include <gtest/gtest.h>

#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "tests/testing/drawn_game.h"

namespace petri {
namespace {

using Names = std::vector<std::string_view>;

Names steps_done(int league, const RecordedGame& game, int seat) {
    const Playback playback(game.log(), "game");
    Names names;
    for (const LessonStep& step : lesson_of(league).steps) {
        if (step.is_done(playback, seat)) names.push_back(step.name);
    }
    return names;
}

// The game of an order, in which the bot of `lineup_index` 0 gives `opening` and then waits, as its partner does.
GameResult played(const GameOrder& order, const std::vector<std::string>& opening, int lineup_index = 0) {
    RecordedGame game(generate_map(order.seed, order.conditions.league), {});
    const int seat = order.seats[0].bot == lineup_index ? 0 : 1;
    for (std::size_t turn = 0; !game.is_over(); ++turn) {
        std::array<Answer, 2> answers{Answer{{"WAIT"}}, Answer{{"WAIT"}}};
        if (turn < opening.size()) answers[seat].lines = {opening[turn]};
        game.play(answers);
    }
    GameResult result = result_with_log(game.log());
    result.number = order.number;
    return result;
}

std::vector<GameOrder> orders_of(Practice& practice) {
    std::vector<GameOrder> orders;
    while (const auto order = practice.next()) orders.push_back(*order);
    return orders;
}

}  // namespace

TEST(Lessons, OnlyThePlayerThatAteHasEaten) {
    DrawnGame game("XA#.Y");
    game.turn({"GROW 1 1 0 BASIC"}, {"GROW 2 3 0 BASIC"});
    EXPECT_EQ(steps_done(1, game, 0), (Names{"answer", "eat", "win"}));
    EXPECT_EQ(steps_done(1, game, 1), Names{"answer"});
}

TEST(Lessons, AHarvesterMustFaceASource) {
    DrawnGame game("X.A#A.Y");
    game.turn({"GROW 1 1 0 HARVESTER E"}, {"GROW 2 5 0 HARVESTER E"});
    EXPECT_EQ(steps_done(2, game, 0), (Names{"answer", "harvest"}));
    EXPECT_EQ(steps_done(2, game, 1), Names{"answer"});
}

TEST(Lessons, TheTwentiethOrganShowsAKeptHarvest) {
    DrawnGame game("X....................#Y\nstock 0: 30 0 0 0");
    for (int organs = 1; organs < 19; ++organs) game.turn({"GROW 1 20 0 BASIC"});
    EXPECT_EQ(steps_done(2, game, 0), Names{"answer"});
    game.turn({"GROW 1 20 0 BASIC"});
    EXPECT_EQ(steps_done(2, game, 0), (Names{"answer", "grow"}));
}

TEST(Lessons, ATentacleMustKill) {
    DrawnGame game("X..Y");
    game.turn({"GROW 1 1 0 TENTACLE E"}, {"GROW 2 2 0 TENTACLE N"});
    EXPECT_EQ(steps_done(3, game, 0), (Names{"answer", "kill"}));
    EXPECT_EQ(steps_done(3, game, 1), Names{"answer"});
}

TEST(Lessons, ASporerMustShoot) {
    DrawnGame game("X...#...Y");
    game.turn({"GROW 1 1 0 SPORER E"});
    game.turn({"SPORE 3 3 0"}, {"GROW 2 7 0 SPORER W"});
    EXPECT_EQ(steps_done(4, game, 0), (Names{"answer", "spore"}));
    EXPECT_EQ(steps_done(4, game, 1), Names{"answer"});
}

TEST(Practice, PlaysEachSeedOfEachLeagueFromBothSeats) {
    Practice practice({.bot = "mine", .leagues = {2, 4}, .first_seed = INT64_MAX, .pairs = 2});
    std::set<std::tuple<int, std::int64_t, int>> games;
    for (const GameOrder& order : orders_of(practice)) {
        const int seat = order.seats[0].bot == 0 ? 0 : 1;
        EXPECT_EQ(order.seats[seat].given, "mine");
        EXPECT_TRUE(order.seed == INT64_MAX || order.seed == INT64_MIN);
        EXPECT_TRUE(games.emplace(order.conditions.league, order.seed, seat).second);
    }
    EXPECT_EQ(games.size(), 8U);
}

TEST(Practice, ShowsTheFirstGameThatFailsAtTheEarliestStep) {
    Practice practice({.leagues = {1}, .pairs = 2});
    const std::vector<GameOrder> orders = orders_of(practice);
    practice.take(played(orders[3], {"nonsense"}));
    practice.take(played(orders[1], {"nonsense"}));
    practice.take(played(orders[0], {}));
    practice.take(played(orders[2], {"GROW 1 2 2 BASIC"}));
    const LessonResults& results = practice.results()[0];
    EXPECT_EQ(results.done, (std::vector{2, 0, 1}));
    EXPECT_EQ(results.passed, 0);
    ASSERT_TRUE(results.failure);
    EXPECT_EQ(results.failure->number, 1);
    EXPECT_EQ(results.failure->seat, 1);
}

TEST(Practice, AGameThatThePartnerForfeitsIsNoWin) {
    Practice practice({.leagues = {1}, .pairs = 1});
    practice.take(played(orders_of(practice)[0], {"nonsense"}, 1));
    EXPECT_EQ(practice.partner_forfeits(), 1);
    EXPECT_EQ(practice.results()[0].games, 0);
}

}  // namespace petri
