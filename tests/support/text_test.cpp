#include "referee/support/text.h"

#include <gtest/gtest.h>

#include "referee/support/unicode.h"

namespace petri {

TEST(Text, WhatIsNotUtf8IsReplaced) {
    EXPECT_EQ(valid_utf8("é\u2028😀"), "é\u2028😀");
    EXPECT_EQ(valid_utf8("a\xFFz\xE2\x80"), "a\uFFFDz\uFFFD");
    EXPECT_EQ(valid_utf8("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD");
    EXPECT_EQ(valid_utf8("\xC0\x80"), "\uFFFD\uFFFD");
}

TEST(Text, ACharacterOutsideTheBasicPlaneIsTwoUnits) {
    EXPECT_EQ(to_utf16("é😀"), u"é\xD83D\xDE00");
    EXPECT_EQ(to_utf8(u"é😀"), "é😀");
}

TEST(Text, AFileMayGrowOrShrinkAsItIsDecoded) {
    EXPECT_EQ(decoded("caf\xE9 \xE9"), "caf\uFFFD \uFFFD");
    EXPECT_EQ(decoded("\xFF\xFE\x2D\x4E\x2D\x4E\x2D\x4E"), "中中中");
    EXPECT_EQ(decoded("\xEF\xBB\xBF"), "");
    EXPECT_EQ(decoded(""), "");
}

TEST(Text, TerminalControlsAreSpeltOut) {
    EXPECT_EQ(printable("\x1b[2J\r\u009b\x7f é\n"), "\\x1b[2J\\x0d\\x9b\\x7f é\n");
}

TEST(Text, ShorteningCountsCharactersNotBytes) {
    EXPECT_EQ(shortened("ééé", 3), "ééé");
    EXPECT_EQ(shortened("ééé", 2), "éé...");
}

TEST(Text, AQuoteShowsANoBreakSpace) { EXPECT_EQ(quote("organ\u00A01"), "'organ<no-break space>1'"); }

TEST(Text, AShellWordIsQuotedOnlyIfItMustBe) {
    EXPECT_EQ(shell_word("bots/a.cpp"), "bots/a.cpp");
    EXPECT_EQ(shell_word("it's $HOME"), "'it'\\''s $HOME'");
    EXPECT_EQ(shell_word(""), "''");
}

TEST(Text, AShellPathIsNeverAnOption) {
    EXPECT_EQ(shell_path("-r/a b.json"), "'./-r/a b.json'");
    EXPECT_EQ(shell_path("-"), "-");
}

TEST(Text, IntegersAreDecimalAndNeverClamped) {
    EXPECT_EQ(parse_integer("010"), 10);
    EXPECT_EQ(parse_integer("-9223372036854775808"), INT64_MIN);
    for (const char* bad : {"9223372036854775808", "0x10", "", "1 ", "1.0"}) EXPECT_FALSE(parse_integer(bad)) << bad;
}

}  // namespace petri
