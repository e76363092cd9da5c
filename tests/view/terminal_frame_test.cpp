#include "referee/view/terminal_frame.h"

#include <gtest/gtest.h>

#include "referee/view/page.h"
#include "referee/view/terminal_player.h"

namespace petri {
namespace {

Film small_film() {
    return {.sides = {"left", "right"},
            .legend = {{'.', "floor"}, {'#', "wall", Tile::Art::Wall}, {'x', "black", Tile::Art::Fill}}};
}

TEST(TerminalFrame, TheSidesDifferWithoutColour) {
    const Grid grid{
        .rows = {"..#", "..."},
        .pieces = {
            {{0, 0}, "ROOT", 0}, {{1, 0}, "TENTACLE", 0, Direction::South}, {{1, 1}, "SPORER", 1, Direction::West}}};
    const Frame frame{.step = 3, .counters = {{"A", 12, 0, "stock", 2}, {"total", 1234567}}, .picture = grid};
    EXPECT_EQ(draw_frame(small_film(), frame, false),
              "turn 3\n"
              "    0  1  2\n"
              " 0  R  Tv###\n"
              " 1  .  s< .\n"
              "total 1234567\n"
              "left:  A 12+2\n");
}

TEST(TerminalFrame, EachRowOfAHexGridStandsHalfACellFurtherRight) {
    const Frame frame{.picture = Grid{Grid::Shape::Hex, {-1, -1}, {" x.", "x.x", ".x "}}};
    EXPECT_EQ(draw_frame(small_film(), frame, false), "turn 0\n  x .\n x . x\n  . x\n");
}

TEST(TerminalFrame, AGridTooLargeForTheScreenIsCutAroundItsPiece) {
    const Grid grid{.rows = std::vector(50, std::string(150, '.')), .pieces = {{{100, 30}, "traveller"}}};
    EXPECT_EQ(draw_frame(small_film(), {.picture = grid}, false, {7, 8}), "turn 0\n.......\n...@...\n.......\n");
}

TEST(TerminalFrame, ATableShowsBarsAndTargets) {
    const Table table{{"group", "units"}, {{0, {"first", "17"}, 1, 1}, {1, {"b", "1"}, 0.01}}};
    EXPECT_EQ(draw_frame(small_film(), {.picture = table}, false),
              "turn 0\n"
              "            group  units\n"
              "##########  first  17     -> b\n"
              "#.........  b      1\n");
}

TEST(TerminalFrame, NoTextCanActOnTheTerminal) {
    const std::string hostile = "\x1b[2J\r\a\xc2\x9b";
    Film film = small_film();
    film.sides[0] = film.step_name = hostile;
    const Frame frame{.caption = hostile,
                      .counters = {{hostile, 1, 0}},
                      .events = {{EventKind::Note, hostile}},
                      .picture = Table{{hostile}, {{0, {hostile}, 1, 0}}},
                      .reports = {{0, {{hostile, hostile}}, hostile, 1, {hostile}}},
                      .bookmark = hostile};
    const std::string text = draw_frame(film, frame, false);
    EXPECT_EQ(text.find_first_of(hostile.substr(0, 1) + "\r\a\x9b"), std::string::npos);
    EXPECT_NE(text.find(R"(\x1b[2J)"), std::string::npos);
}

TEST(Keyboard, AnUnknownEscapeSequenceIsDroppedWhole) {
    EXPECT_EQ(keys_in("\x1b[C\x1b[1;5G\x1bOD?q\x1b["), (std::vector{Key::Next, Key::Previous, Key::Quit}));
}

TEST(Page, NoTextCanOpenOrCloseATag) {
    Film film = small_film();
    film.title = "</script><!--<planted> /*SCRIPT*/ \xff";
    const std::string page = page_of(film);
    EXPECT_EQ(page.find("<planted"), std::string::npos);
    EXPECT_NE(page.find("\\u003c/script>\\u003c!--\\u003cplanted> /*SCRIPT*/ \uFFFD"), std::string::npos);
}

}  // namespace
}  // namespace petri
