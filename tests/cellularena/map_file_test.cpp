#include <gtest/gtest.h>

#include <filesystem>

#include "referee/cellularena/input_text.h"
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

TEST(MapFile, AFaultIsReportedWithItsLineAndColumn) {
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
        {"", "there is no board"},
    };
    for (const auto& fault : cases) {
        const std::string error = error_of([&] { parse_map(fault.first, "f"); });
        EXPECT_TRUE(error.starts_with("f: " + fault.second)) << error;
    }
}

}  // namespace petri
