#include "referee/games/cellularena/log/match_json.h"

#include <gtest/gtest.h>

#include "referee/games/cellularena/log/match_summary.h"
#include "tests/testing/drawn_game.h"

namespace petri {

TEST(MatchJson, ALogIsReadBackAsItWasWritten) {
    DrawnGame game("X...Y");
    game.give(1, {{1, 0, 0, 2}});
    game.turn({"GROW 9 0 0 BASIC \u2028"});
    game.play({Answer{{"WAIT"}, Status::Ok, "", 1.5, "\x1b\"\n"}, Answer{{}, Status::Crash, "exited with code 1"}});
    const std::string text = log_text(game.log());
    const MatchLog read = parse_match_log(JsonValue::parse(text, "log"));
    EXPECT_EQ(log_text(read), text);
    EXPECT_EQ(read.turns[0].players[0].skipped[0], "there is no organ 9");
    EXPECT_EQ(read.turns[0].players[1].gift.total(), 3);
    EXPECT_EQ(read.outcome, game.log().outcome);
}

TEST(MatchJson, TheSlowestTurnLeavesOutTheFirst) {
    DrawnGame game("X...Y");
    for (const double ms : {900.0, 7.0, 3.0}) game.play({Answer{{"WAIT"}, Status::Ok, "", ms}, Answer{{"WAIT"}}});
    EXPECT_EQ(summary_of(game.log(), 0).times.max_ms, 7);
    EXPECT_EQ(summary_of(game.log(), 0).times.mean_ms, 5);
}

TEST(Fixtures, AVersion1LogOpensAndPlaysToItsResult) {
    const std::string path = PETRI_SOURCE_DIR "/tests/fixtures/match-log-v1.json";
    const MatchLog log = parse_match_log(JsonValue::parse(read_text(path, kLargestLog), path));
    RecordedGame game = RecordedGame::start_of(log, path);
    for (const TurnRecord& turn : log.turns) {
        game.replay(turn);
        EXPECT_EQ(game.log().turns.back().board, turn.board);
    }
    EXPECT_EQ(game.log().outcome, (Outcome{Ending::WipeOut, {32, 0}}));
    EXPECT_EQ(game.log().outcome, log.outcome);
    EXPECT_EQ(log.setup.seed, 5);
}

TEST(Fixtures, AVersion1MapOpensWhole) {
    const Position position = read_map(PETRI_SOURCE_DIR "/tests/fixtures/map-v1.txt");
    EXPECT_EQ(position.turn, 12);
    EXPECT_EQ(position.next_id, 15);
    EXPECT_EQ(position.stocks[1], (Stock{{0, 7, 1, 2}}));
    const Organ& tentacle = position.board[{2, 1}].organ;
    EXPECT_EQ(std::tuple(tentacle.id, tentacle.parent_id, tentacle.type, tentacle.facing),
              std::tuple(9, 4, OrganType::Tentacle, Direction::East));
}

}  // namespace petri
