#include <gtest/gtest.h>

#include <filesystem>

#include "referee/games/cellularena/rules/position.h"
#include "tests/testing/drawn_game.h"
#include "tests/testing/error_of.h"

namespace petri {

TEST(MapFile, ABoardFromAWriteUpHasCellXAtCharacter2X) {
    const Position position = read_map(PETRI_SOURCE_DIR "/maps/cellularena/corridor.txt");
    EXPECT_EQ(size_text(position.board), "18 9\n");
    EXPECT_TRUE((position.board[{1, 2}].is_organ_of(0)));
    EXPECT_TRUE((position.board[{1, 6}].is_organ_of(1)));
    EXPECT_TRUE((position.board[{5, 3}].is_source()));
    EXPECT_TRUE((position.board[{16, 4}].is_free()));
    EXPECT_EQ(position.stocks[1], (Stock{{10, 0, 0, 0}}));
}

TEST(MapFile, EveryShippedBoardOpens) {
    int boards = 0;
    for (const auto& entry : std::filesystem::directory_iterator(PETRI_SOURCE_DIR "/maps/cellularena")) {
        if (entry.path().extension() == ".txt") boards += count_roots(read_map(entry.path()).board, 1) > 0 ? 1 : 0;
    }
    EXPECT_GE(boards, 3);
}

TEST(MapFile, AStatedParentWinsOverTheNearest) {
    const DrawnGame game("Xx.Y\nxx..\norgan 1,0 parent 1,1");
    EXPECT_EQ(game.organ(1, 0).parent_id, game.organ(1, 1).id);
    EXPECT_EQ(game.organ(1, 1).parent_id, game.organ(0, 1).id);
}

TEST(MapFile, PlayerZeroHasIdOneWhereverItIsDrawn) { EXPECT_EQ(DrawnGame("Y.X").organ(2, 0).id, 1); }

TEST(MapFile, AMapWithTheHighestIdCanBeWrittenAndReadAgain) {
    const std::string written = map_text(parse_map("X.Y\norgan 0,0 id 1000000", "drawn"));
    EXPECT_EQ(parse_map(written, "written").next_id, 1'000'001);
}

TEST(MapFile, ABoardAsItIsPastedOrTypedIsTheCleanBoard) {
    const std::string clean = map_text(parse_map("Xx...Y\n.A.#..\nstock 0: 1 2 3 4\norgan 1,0 HARVESTER S", "clean"));
    for (const std::string board :
         {"    X x . . . Y\n    . A . # . .", "\tXx...Y\n\t.A.#..", "Xx...Y\n    .A.#..", "\"Xx...Y\",\n\".A.#..\"",
          "```\nXx…Y\n.A.#..\n```", "X\tx\t.\t.\t.\tY\n.\tA\t.\t#\t.\t.", ",,,,,,\n,X,x,.,.,.,Y,\n,.,A,.,#,.,.,",
          "X; x; .; .; .; Y\n.; A; .; #; .; .", "X   x   .   .   .   Y\n.   A   .   #   .   .",
          "\u00A0X\u00A0x . . . Y\n . A . # . ."}) {
        EXPECT_EQ(map_text(parse_map(board + "\n Stock 0 = 1, 2, 3, 4\nORGAN (1, 0) harvester s", "f")), clean)
            << board;
    }
}

TEST(MapFile, BlanksAreEmptyCellsWhereTheBoardsEdgeIsClear) {
    EXPECT_EQ(map_text(parse_map("  * * * * *\n  * X   X *", "f")), map_text(parse_map("#####\n#X.Y#", "f")));
    EXPECT_EQ(map_text(parse_map("X   Y\n  A *", "f")), map_text(parse_map("X.Y\n.A#", "f")));
}

TEST(MapFile, ATurnsInputIsAPositionWithItsReaderAsPlayerZero) {
    const Position position = parse_map("Xx.#\n.XyY\nA...\norgan 1,0 TENTACLE E id 9\nstock 1: 4 3 2 1", "drawn");
    const std::string input = size_text(position.board) + turn_text(position, 0);
    EXPECT_EQ(map_text(parse_map(input, "f")), map_text(position));
    EXPECT_EQ(map_text(parse_map("Standard Error Stream:\n" + input + "Standard Output Stream:\nWAIT\n", "f")),
              map_text(position));
    EXPECT_EQ(parse_map(input + "turn 57", "f").turn, 57);
    EXPECT_EQ(turn_text(parse_map("4 3\n" + turn_text(position, 1), "f"), 0), turn_text(position, 1));
}

TEST(MapFile, TheInputOfAGameSoFarGivesItsLastTurn) {
    const Position later = parse_map("Xx.Y\nturn 2", "f");
    const std::string start = turn_text(parse_map("X..Y", "f"), 0);
    EXPECT_EQ(map_text(parse_map("4 1\n" + start + start + turn_text(later, 0), "f")), map_text(later));
    const std::string sized_start = "4 1\n" + start;
    EXPECT_EQ(map_text(parse_map(sized_start + sized_start + "4 1\n" + turn_text(later, 0), "f")), map_text(later));
}

TEST(MapFile, PastedTurnsAreNotCountedIfSomeAreMissing) {
    const std::string start = "6 1\n" + turn_text(parse_map("X....Y", "f"), 0);
    EXPECT_EQ(parse_map(start + turn_text(parse_map("Xx..yY", "f"), 0), "f").turn, 1);
    EXPECT_EQ(parse_map(start + turn_text(parse_map("Xxx.yY", "f"), 0), "f").turn, 0);
}

TEST(MapFile, ADrawnBoardMayNameAnOrganInAComment) {
    EXPECT_EQ(map_text(parse_map("// a ROOT beside a WALL\nX#.Y // the ROOT", "f")), map_text(parse_map("X#.Y", "f")));
}

TEST(MapFile, AFaultIsReportedWithItsLineAndColumn) {
    const std::string roots = "0 0 ROOT 1 1 N 0 1\n3 0 ROOT 0 2 N 0 2\n";
    const std::string stocks = "1 1 1 1\n1 1 1 1\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"X...\n..\n...Y", "line 2, column 3: ragged row"},
        {"X....\n....\n...Y", "line 1, column 5: ragged row"},
        {"* * *\n* X\n* X *", "line 2, column 5: ragged row"},
        {"// note\nX.é.Y", "line 2, column 3: unknown character 'é'"},
        {"* * * *\n*X  X *", "line 2, column 2: expected a blank"},
        {"....\n..X.", "line 2, column 3: this is the only root"},
        {"..Y", "line 1, column 1: player 0 has no root"},
        {"X.X.X", "line 1, column 5: a third X"},
        {"X.xY", "line 1, column 3: this organ is not connected"},
        {"X.\n\n.Y", "line 3, column 1: this row is apart"},
        {"X.Y\nstock 0: 1 2 3", "line 2, column 15: expected an amount"},
        {"X.Y\nstocks 1 2 3 4", "line 2, column 1: unknown setting 'stocks'"},
        {"XxY\norgan 1,0 id 7\nnext-id 7", "line 3, column 9: the next id must be above 7"},
        {"XxY\norgan 1,0 parent 2,0", "line 2, column 20: a parent is a neighbouring organ"},
        {"petri-map 2\n?", "line 1, column 11: this map's version is newer"},
        {"XY" + std::string(29, '.'), "line 1, column 31: the board is 31 x 1"},
        {"X.Y\nstock 0: 5 5 5 5\nstock 0: 1 1 1 1",
         "line 3, column 7: player 0's stock is given twice, here and on line 2"},
        {"X.Y\nturn 1\nTurn 2", "line 3, column 1: the turn is given twice"},
        {"XxY\norgan 1,0 E\norgan 1,0 W", "line 3, column 11: the direction of the organ at (1, 0) is given twice"},
        {"  X   Y\n  A   B", "line 1, column 5: with blanks for empty cells"},
        {"X\tA\t\t\n\t\tB\tY", "line 1, column 1: with blanks for empty cells"},
        {"X\t\tY\n.\tA\t.", "line 1, column 3: with blanks for empty cells"},
        {"X\t..\tY", "line 1, column 4: expected a tab"},
        {"2\n" + roots + stocks, "line 1, column 1: a turn's input does not give the board's size"},
        {"4 1\n3\n" + roots + stocks, "line 2, column 1: this says 3, but the entities that follow are 2"},
        {"4 1\n2\n" + roots, "line 5, column 1: the input is cut short"},
        {"3 1\n" + roots + stocks, "line 3, column 1: expected an x, from 0 to 2"},
        {"4 1\n0 0 ROOT 1 1 N 0 1\n" + stocks, "line 4, column 1: owner 0 has no ROOT"},
        {"4 1\n" + roots + "2 0 BASIC 1 3 N 1 1\n" + stocks, "line 4, column 17: a parent is a neighbouring"},
        {"4 1\n" + roots + "1 0 BASIC 1 3 N 4 1\n2 0 BASIC 1 4 N 3 1\n" + stocks,
         "line 4, column 17: this organ is not"},
        {"", "there is no board"},
    };
    for (const auto& fault : cases) {
        const std::string error = error_of([&] { parse_map(fault.first, "f"); });
        EXPECT_TRUE(error.starts_with("f: " + fault.second)) << error;
    }
}

}  // namespace petri
