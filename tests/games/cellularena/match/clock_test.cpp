#include <gtest/gtest.h>

#include "referee/games/cellularena/match/match.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/process/bot_process.h"

namespace petri {
namespace {

struct LimitRecorder : Answerer {
    std::vector<int> limits;

    Answer ask(std::string_view /*input*/, int /*lines*/, int limit_ms) override {
        limits.push_back(limit_ms);
        return {{"WAIT"}};
    }
};

Answer answer_of(const std::string& script, int lines, int limit_ms) {
    return BotProcess({"/bin/sh", "-c", script}).ask("", lines, limit_ms);
}

// A stall of the machine can spoil one try, but only a wrong rule spoils them all.
bool ever_gets(Status status, const std::string& script, int lines, int limit_ms) {
    for (int tries = 0; tries < 5; ++tries) {
        if (answer_of(script, lines, limit_ms).status == status) return true;
    }
    return false;
}

}  // namespace

TEST(Clock, EachSeatHasASecondForItsFirstAnswerAndThenFiftyMilliseconds) {
    for (const char* map : {"X...Y", "X...Y\nturn 40"}) {
        RecordedGame game(parse_map(map, "map"), {});
        std::array<LimitRecorder, 2> seats;
        for (int turn = 0; turn < 3; ++turn) play_next_turn(game, seats[0], seats[1]);
        for (const LimitRecorder& seat : seats) EXPECT_EQ(seat.limits, (std::vector{1000, 50, 50}));
    }
}

TEST(Clock, ASilentBotGetsAllOfItsTimeAndThatTimeIsRecorded) {
    const Answer answer = answer_of("exec sleep 1000", 1, 250);
    EXPECT_EQ(answer.status, Status::Timeout);
    EXPECT_GE(answer.milliseconds, 250);
}

TEST(Clock, ThereIsNoGrace) { EXPECT_TRUE(ever_gets(Status::Timeout, "sleep 0.06; echo WAIT; exec sleep 9", 1, 50)); }

TEST(Clock, NeitherALineNorStderrBuysMoreTime) {
    EXPECT_TRUE(ever_gets(Status::Timeout, "while :; do echo WAIT; sleep 0.03; done", 10, 150));
    EXPECT_TRUE(ever_gets(Status::Timeout, "for i in $(seq 10); do echo >&2; sleep 0.03; done; yes WAIT", 1, 150));
}

TEST(Clock, ABotThatDoesNotReadCannotHoldTheRefereeUp) {
    BotProcess deaf({"/bin/sh", "-c", "sleep 5; echo WAIT"});
    EXPECT_EQ(deaf.ask(std::string(1'000'000, 'x'), 1, 50).status, Status::Timeout);
}

TEST(Clock, TimeBetweenTurnsIsNotCharged) {
    BotProcess bot({"/bin/sh", "-c", "echo WAIT; read turn; sleep 0.01; echo WAIT; exec sleep 1000"});
    ASSERT_EQ(bot.ask("", 1, 0).status, Status::Ok);
    answer_of("sleep 1.1; echo WAIT", 1, 0);  // its opponent thinks
    EXPECT_EQ(bot.ask("turn\n", 1, 1000).status, Status::Ok);
}

}  // namespace petri
