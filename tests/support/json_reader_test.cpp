#include "referee/support/json_reader.h"

#include <gtest/gtest.h>

#include "tests/testing/error_of.h"

namespace petri {

TEST(JsonReader, AMismatchNamesItsPlace) {
    const JsonValue root = JsonValue::parse(R"({"turns": [{"ms": 1}, {"ms": "x"}]})", "f.json");
    EXPECT_EQ(error_of([&] { root.at("turns").items()[1].at("ms").number(); }),
              R"(f.json: turns[1].ms: expected a number, got "x")");
    EXPECT_EQ(error_of([&] { root.allow_only({"turn"}); }), "f.json: unknown key 'turns'; the keys here are turn");
}

TEST(JsonReader, BrokenTextNamesItsLineAndColumn) {
    EXPECT_EQ(error_of([] { JsonValue::parse("{\n\"a\": [1", "f"); }), "f: line 2, column 8: the JSON is cut short");
    EXPECT_TRUE(error_of([] { JsonValue::parse("[1,\n x]", "f"); }).starts_with("f: line 2, column 2: not valid JSON"));
}

TEST(JsonReader, ASlipOfTypingIsNamed) {
    for (const auto& slip : {std::pair("[1,\n ]", "column 3: not valid JSON: remove this comma"),
                             {R"({"a": 1, })", "column 8: not valid JSON: remove this comma"},
                             {"[1, // one\n2]", "no comments"},
                             {"{'a': 1}", "straight and double"},
                             {"{“a”: 1}", "straight and double"}}) {
        const std::string error = error_of([&] { JsonValue::parse(slip.first, "f"); });
        EXPECT_NE(error.find(slip.second), std::string::npos) << error;
    }
}

TEST(JsonReader, HalfOfAnEscapedCharacterIsReplaced) {
    EXPECT_EQ(JsonValue::parse(R"("\ud83d\ude00 \uD83D\ud83d\ude00 \ude00 \\ud83d \ud83d")", "f").string(),
              "😀 \uFFFD😀 \uFFFD \\ud83d \uFFFD");
}

TEST(JsonReader, DeepNestingIsRefusedButBracketsInStringsAreNot) {
    const std::string brackets(100, '[');
    EXPECT_EQ(error_of([&] { JsonValue::parse(brackets, "f"); }), "f: line 1, column 33: nested deeper than 32 levels");
    EXPECT_EQ(JsonValue::parse("\"\\\"" + brackets + "\"", "f").string(), "\"" + brackets);
}

TEST(JsonReader, ARepeatedKeyIsRefused) {
    EXPECT_EQ(error_of([] { JsonValue::parse(R"({"a": {"a": 1, "b": 2}, "b": 3, "a": 4})", "f"); }),
              "f: line 1, column 36: the key 'a' is given twice");
}

TEST(JsonReader, ANewerVersionIsRefused) {
    const JsonValue root = JsonValue::parse(R"({"format": "petri-log", "version": 2})", "f");
    EXPECT_EQ(root.require_format("petri-log", 2), 2);
    EXPECT_EQ(error_of([&] { root.require_format("petri-log", 1); }),
              "f: petri-log version 2 is newer than this Petri reads (1); update Petri");
}

}  // namespace petri
