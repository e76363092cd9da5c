#include <sstream>

#include "shared/protocol/command_parser.h"
#include "shared/protocol/command_writer.h"
#include "shared/protocol/turn_input.h"
#include "tests/testing/error_of.h"
#include "tests/testing/property.h"

namespace petri {

TEST(Commands, EveryOfficialSpellingIsRead) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {" \tWAIT\x01", "WAIT"},
        {"WAIT  two spaces \xFF", "WAIT  two spaces \xFF"},
        {"GROWTH 007 -1 2 BASIC", "GROW 7 -1 2 BASIC N"},
        {"GROW 1 2 3 TENTACLE w hello", "GROW 1 2 3 TENTACLE W hello"},
        {"GROW 1 2 3 SPORER East", "GROW 1 2 3 SPORER N East"},
        {"GROW 1 2 3 SPORER  E", "GROW 1 2 3 SPORER N  E"},
        {"SPOR 2147483647 0 0 E", "SPORE 2147483647 0 0 E"},
    };
    for (const auto& [line, meaning] : cases) EXPECT_EQ(to_text(parse_command(line).value()), meaning);
}

TEST(Commands, AnythingElseIsMalformed) {
    for (const char* line : {"", "wait", "WAITING", "WAIT\tx", "GROW 1 2 3", "GROW 1  2 3 BASIC", "GROW +1 2 3 BASIC",
                             "GROW 1 2 3 basic", "GROW 1 2 3 BASICS", "SPORE 2147483648 0 0", "SPORE 1 2 3x"}) {
        EXPECT_FALSE(parse_command(line)) << line;
    }
}

TEST(Commands, WhatIsWrittenIsReadBack) {
    expect_property([](int id, int x, int y, unsigned type, unsigned facing) {
        const auto read =
            parse_command(to_text(Command::grow(id, {x, y}, kOrganTypes[type % 5], kDirections[facing % 4])));
        RC_ASSERT((read && read->organ_id == id && read->target == Coord{x, y}));
        RC_ASSERT(read->type == kOrganTypes[type % 5] && read->facing == kDirections[facing % 4]);
    });
}

TEST(TurnInput, EndsQuietlyBetweenTurnsOnly) {
    std::istringstream whole("3 1\r\n1\r\n2 0 ROOT 1 1 N 0 1\r\n1 2 3 4\r\n5 6 7 8\r\n1\r\n");
    TurnInput input;
    ASSERT_TRUE(read_turn(whole, input));
    EXPECT_TRUE((input.board[{2, 0}].is_organ_of(kMe)));
    EXPECT_EQ(input.stocks[kEnemy][Protein::B], 6);
    EXPECT_FALSE(read_turn(whole, input));
}

TEST(TurnInput, SaysWhatItCouldNotRead) {
    const auto error_for = [](const char* text) {
        std::istringstream stream(text);
        TurnInput input;
        return error_of([&] { read_turn(stream, input); });
    };
    EXPECT_EQ(error_for("3 1\n1\n3 0 WALL"), "turn 1: expected an x on the board, got '3'");
    EXPECT_EQ(error_for("3 1\n1\n0 0 LAVA"), "turn 1: expected a cell's type, got 'LAVA'");
    EXPECT_EQ(error_for("3 1\n0\n1 2"), "turn 1: expected a stock, got the end of the input");
}

}  // namespace petri
