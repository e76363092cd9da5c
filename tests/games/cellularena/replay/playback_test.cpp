#include "referee/games/cellularena/replay/playback.h"

#include <gtest/gtest.h>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/replay/move.h"
#include "tests/testing/drawn_game.h"
#include "tests/testing/error_of.h"

namespace petri {
namespace {

TEST(Playback, AGiftIsInTheInputOfItsTurn) {
    DrawnGame game("X...Y\n.....\n");
    game.give(1, {{5, 0, 0, 0}});
    const std::string sent = game.input_for(0);
    game.turn({"WAIT"});
    EXPECT_EQ(Playback(game.log(), "log").input(1, 0), sent);
}

TEST(Playback, KeepsEachTurnsEvents) {
    DrawnGame game("X.Y\n...\nturn 7");
    game.turn({"GROW 1 1 0 BASIC"}, {"GROW 2 1 0 BASIC"});
    game.turn({"GROW 1 0 1 BASIC"});
    const Playback playback(game.log(), "log");
    EXPECT_TRUE(playback.events_of(7).collisions.empty());
    EXPECT_EQ(playback.events_of(8).collisions, (std::vector<Coord>{{1, 0}}));
    EXPECT_EQ(playback.events_of(9).births.size(), 1);
}

TEST(Playback, AForkIsTheLiveGameOfThatTurnGiftsIncluded) {
    DrawnGame game("X...Y\n.....\nturn 7");
    game.give(0, {{1, 0, 0, 0}});
    game.turn({"GROW 1 1 0 BASIC"});
    game.give(1, {{5, 0, 0, 0}});
    RecordedGame then = game;
    game.turn({"GROW 1 0 1 BASIC"});

    RecordedGame fork = Playback(game.log(), "log").fork_after(8, {});
    EXPECT_EQ(fork.input_for(1), then.input_for(1));
    for (RecordedGame* each : {&fork, &then}) each->play({Answer{{"GROW 3 2 0 TENTACLE E"}}, Answer{{"WAIT"}}});
    EXPECT_EQ(log_text(fork.log()), log_text(then.log()));
}

TEST(Playback, CannotBeForkedBeforeItsStartOrAfterItsEnd) {
    DrawnGame game("X...Y\nturn 98");
    game.turn({"WAIT"});
    EXPECT_FALSE(Playback(game.log(), "log").fork_after(99, {}).is_over());
    game.turn({"WAIT"});
    const Playback playback(game.log(), "log");
    EXPECT_EQ(error_of([&] { playback.fork_after(97, {}); }), "log: there is no turn 97: it has turns 98 to 100");
    EXPECT_EQ(error_of([&] { playback.fork_after(100, {}); }),
              "log: the game is over after turn 100; name an earlier one with --turn");
}

TEST(Move, KeepsEachLineAsWrittenBesideItsMeaning) {
    const std::vector<std::string> lines{"GROWTH 1 2 3 SPORER e hello", "oops"};
    const Move move = parse_move(lines);
    EXPECT_EQ(move[0].target, (Coord{2, 3}));
    EXPECT_EQ(move[0].facing, Direction::East);
    EXPECT_FALSE(move[0].is_malformed);
    EXPECT_TRUE(move[1].is_malformed);
    EXPECT_EQ(move[1].verb, Verb::Wait);
    EXPECT_EQ(texts_of(move), lines);
}

TEST(TypedMove, TakesLooseBlanksAndFillsUpWithWait) {
    const DrawnGame game("X.X.X.Y");
    EXPECT_EQ(texts_of(typed_move("--try", " GROW  1 1\t0 BASIC ;\r\nWAIT hello;", game.position(), 0)),
              (std::vector<std::string>{"GROW 1 1 0 BASIC", "WAIT hello", "WAIT"}));
}

TEST(TypedMove, RefusesWhatWouldForfeitOrSpillIntoTheNextTurn) {
    const DrawnGame game("X.Y");
    const auto error_for = [&](const char* text) {
        return error_of([&] { typed_move("--try", text, game.position(), 1); });
    };
    EXPECT_TRUE(error_for("GROW 2 1 BASIC").starts_with("--try: 'GROW 2 1 BASIC' is not a command"));
    EXPECT_EQ(error_for("WAIT; WAIT"), "--try has 2 commands, but after turn 0 player 1 has 1 organism");
    EXPECT_TRUE(error_for(" ; ").starts_with("--try needs a command"));
}

}  // namespace
}  // namespace petri
