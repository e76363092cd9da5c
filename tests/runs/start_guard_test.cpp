#include "referee/runs/start_guard.h"

#include <gtest/gtest.h>

#include "referee/runs/lineup.h"

namespace petri {
namespace {

const GameOrder kOrder{.seats = {{.bot = 0}, {.bot = 1}}};

PlayedGame game_where_first_answer_is(Status status) {
    PlayedGame game{.order = kOrder, .processes = std::vector<ProcessReport>(2)};
    if (Answer{.status = status}.is_missing()) game.processes[1].failure_to_start = "fell";
    return game;
}

// Returns how many games count.
std::size_t play_through(StartGuard& guard, int games, Status status) {
    std::size_t counted = 0;
    for (int i = 0; i < games; ++i)
        counted += guard.end(guard.begin(kOrder), game_where_first_answer_is(status)).size();
    return counted;
}

}  // namespace

TEST(StartGuard, ABotThatNeverAnswersStopsTheRunAndNoGameCounts) {
    StartGuard guard(false);
    EXPECT_EQ(play_through(guard, StartGuard::kTriesAtFirst - 1, Status::Crash), 0U);
    EXPECT_THROW(guard.give_up_waiting(), BotError);
    EXPECT_THROW(play_through(guard, 1, Status::Timeout), BotError);
}

TEST(StartGuard, FailuresCountOnceTheBotHasAnsweredAgain) {
    StartGuard guard(false);
    play_through(guard, 3, Status::Crash);
    EXPECT_EQ(play_through(guard, 1, Status::Invalid), 4U);
    EXPECT_EQ(play_through(guard, StartGuard::kTriesAtFirst, Status::Crash), 0U);
    EXPECT_EQ(guard.give_up_waiting().size(), std::size_t{StartGuard::kTriesAtFirst});
}

TEST(StartGuard, ABotThatBreaksLaterStopsTheRunToo) {
    StartGuard guard(false);
    play_through(guard, 50, Status::Ok);
    EXPECT_EQ(play_through(guard, StartGuard::kTriesLater - 1, Status::Crash), 0U);
    EXPECT_THROW(play_through(guard, 1, Status::Crash), BotError);
}

TEST(StartGuard, QuickFailuresDoNotOutvoteAGameInProgress) {
    StartGuard guard(false);
    const StartGuard::Ticket slow = guard.begin(kOrder);
    play_through(guard, 2 * StartGuard::kTriesAtFirst, Status::Crash);
    EXPECT_EQ(guard.end(slow, game_where_first_answer_is(Status::Ok)).size(), 1U);
}

}  // namespace petri
