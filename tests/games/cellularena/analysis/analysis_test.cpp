#include <fmt/format.h>
#include <gtest/gtest.h>

#include "referee/games/cellularena/analysis/game_analysis.h"
#include "tests/testing/drawn_game.h"
#include "tests/testing/error_of.h"

namespace petri {
namespace {

// An engine that gives one answer, and remembers what it was asked.
struct CannedProgram : Answerer {
    std::string line;
    std::string query;

    explicit CannedProgram(std::string answer) : line(std::move(answer)) {}

    Answer ask(std::string_view input, int /*lines*/, int /*limit_ms*/) override {
        query = input;
        return {{line}};
    }
};

// With a value, and a value against the reply, for each move.
std::string answer_valuing(const std::vector<std::pair<double, double>>& values) {
    std::vector<std::string> moves;
    for (const auto& [value, against_reply] : values) {
        moves.push_back(fmt::format(
            R"({{"commands": ["move {0}"], "value": {1}, "outcomes": [{1}], "against_reply": {2}, "line": []}})",
            moves.size(), value, against_reply));
    }
    return fmt::format(R"({{"value": 0, "best": [], "line": [], "organisms": [], "moves": [{}],
                           "replies": [{{"commands": [], "share": 1}}]}})",
                       fmt::join(moves, ","));
}

WhatIf weighed(CannedProgram& program, const std::vector<std::string>& played, const std::optional<Move>& tried = {}) {
    DrawnGame game("X...Y\n.....\nturn 40");
    game.turn(played, {"GROW 2 0 1 TENTACLE W"});
    Engine engine(program, 0);
    return weigh_moves(engine, Playback(game.log(), "log"), 41, 0, tried);
}

TEST(Analysis, ASwingBelongsToTheTurnBetweenTwoValues) {
    DrawnGame game("X...Y\n.....\n");
    for (int turn = 0; turn < 3; ++turn) game.turn({"WAIT"});
    const auto says = [](const std::string& text) { return Answer{.lines = {"WAIT"}, .stderr_text = text}; };
    const Rerun first{0, 1, {says("@value 0"), says("@value 0\n@best flee"), says("@value -0.5")}};
    const Rerun second{1, 1, {says("@value 0"), says(""), says("@value 1")}};

    const Analysis analysis = analyse(Playback(game.log(), "log"), {first, second});
    ASSERT_EQ(analysis.swings.size(), 1);
    EXPECT_EQ(analysis.swings[0].turn, 2);
    EXPECT_EQ(analysis.swings[0].after, -0.75);
    EXPECT_EQ(analysis.turns[2].opinions[0].best, parse_move({"flee"}));
    EXPECT_EQ(analysis.turns[2].opinions[1].best, parse_move({"WAIT"}));
    EXPECT_EQ(analysis.turns[3].value, std::nullopt);
}

TEST(Analysis, TheAdviceAtASwingIsTheMoveThatProvedBest) {
    struct Program : Answerer {
        Answer ask(std::string_view input, int /*lines*/, int /*limit_ms*/) override {
            if (input.find("\nmove ") != std::string::npos) return {{answer_valuing({{0.1, 0}, {0.3, 0}})}};
            return {{R"({"value": 0, "best": ["flee"], "line": [], "organisms": [], "moves": [], "replies": []})"}};
        }
    } program;
    DrawnGame game("X...Y\n.....\nturn 99");
    game.turn({"WAIT"}, {"GROW 2 3 0 BASIC"});
    Engine engine(program, 0);

    const Analysis analysis = analyse(Playback(game.log(), "log"), engine);
    ASSERT_EQ(analysis.swings.size(), 1);
    EXPECT_EQ(analysis.turns[1].opinions[0].best, parse_move({"move 1"}));
    EXPECT_EQ(analysis.turns[1].opinions[1].best, parse_move({"flee"}));
}

TEST(Engine, ALineBecomesCommandsWithTheIdsThatTheRulesWouldGive) {
    CannedProgram program(R"({"value": 0.5, "best": ["WAIT"], "moves": [], "replies": [], "line": [
        {"mine": [{"from": [4, 0], "to": [3, 0], "type": "SPORER", "facing": "W"}], "theirs": []},
        {"mine": [{"from": [3, 0], "to": [1, 0], "type": "ROOT", "facing": "N"}], "theirs": []}],
        "organisms": [{"root": 2, "candidates": [
            {"command": "GROW 2 3 0 SPORER W", "visits": 7, "share": 0.7, "value": 0.5},
            {"command": "GROW 2 3 0 BASIC N", "visits": 3, "share": 0.3, "value": 0.4}]}]})");
    const Opinion opinion = Engine(program, 0).ask(DrawnGame("X...Y").position(), 1);
    EXPECT_EQ(opinion.line, (ExpectedLine{{parse_move({"WAIT"}), parse_move({"GROW 2 3 0 SPORER W"})},
                                          {parse_move({"WAIT"}), parse_move({"SPORE 3 1 0"})}}));
    EXPECT_EQ(opinion.organisms.at(0).candidates.at(1).visits, 3);
    ASSERT_EQ(opinion.marks.size(), 1);
    EXPECT_EQ(opinion.marks[0].text, "70%");
}

TEST(Engine, AnAnswerThatIsAnErrorOrMalformedIsReportedWithItsTurn) {
    const auto error_for = [](const std::string& answer) {
        CannedProgram program(answer);
        return error_of([&] { Engine(program, 0).ask(DrawnGame("X...Y\nturn 4").position(), 0); });
    };
    EXPECT_EQ(error_for(R"({"error": "no"})"), "on turn 5 the analyst says: no");
    EXPECT_TRUE(error_for("WAIT").starts_with("on turn 5 the analyst's answer"));
    EXPECT_TRUE(error_for(answer_valuing({{0, 0}})).starts_with("on turn 5 the analyst's answer: moves"));
}

TEST(WhatIf, TheEngineIsGivenTheTurnAndWhatTheRulesMakeOfEachMove) {
    CannedProgram program(answer_valuing({{0, 0}, {0, 0}, {0, 0}}));
    const WhatIf what_if = weighed(program, {"GROW 1 3 0 BASIC far"}, parse_move({"GROW 2 3 0 BASIC"}));
    EXPECT_TRUE(program.query.starts_with("turn 40\n"));
    EXPECT_NE(program.query.find("\nmove GROW 1 1 0 BASIC N\nmove \nreply GROW 2 "), std::string::npos)
        << program.query;
    EXPECT_EQ(what_if.tried->skipped, std::vector<std::string>{"organ 2 is not yours"});
}

TEST(WhatIf, AMoveThatLosesOnlyToTheReplyIsAWrongGuessAndNoMistake) {
    const auto soundness = [](double value, double against_reply) {
        CannedProgram program(answer_valuing({{0.3, 0.6}, {value, against_reply}}));
        return weighed(program, {"WAIT"}).played->soundness;
    };
    EXPECT_EQ(soundness(0.25, 0.25), Soundness::Sound);
    EXPECT_EQ(soundness(0.25, -0.7), Soundness::WrongGuess);
    EXPECT_EQ(soundness(0.1, -0.7), Soundness::Mistake);
    EXPECT_EQ(soundness(0.1, 0.6), Soundness::Mistake);
}

TEST(WhatIf, TheLessLikelyOfTwoGuessesIsNoMistakeButAMoveThatNeverGainsIs) {
    CannedProgram program(R"({"value": 0, "best": [], "line": [], "organisms": [],
        "replies": [{"commands": [], "share": 0.7}, {"commands": [], "share": 0.3}],
        "moves": [{"commands": [], "value": 0.4, "outcomes": [1, -1], "line": []},
                  {"commands": [], "value": -0.4, "outcomes": [-1, 1], "line": []},
                  {"commands": [], "value": 0.26, "outcomes": [0.8, -1], "line": []}]})");
    const WhatIf what_if = weighed(program, {"WAIT"}, parse_move({"WAIT"}));
    EXPECT_EQ(what_if.played->soundness, Soundness::Sound);
    EXPECT_EQ(what_if.tried->soundness, Soundness::Mistake);
}

TEST(WhatIf, AMoveThatProvesBetterThanTheAnalystsOwnBecomesTheBest) {
    CannedProgram program(answer_valuing({{0.3, 0}, {0.3, 0}, {0.5, 0}}));
    const WhatIf what_if = weighed(program, {"WAIT"}, parse_move({"GROW 1 1 0 BASIC"}));
    EXPECT_EQ(what_if.best.commands, parse_move({"move 2"}));
    EXPECT_EQ(what_if.played->soundness, Soundness::Mistake);
}

TEST(WhatIf, AnAnswerThatForfeitsIsWorthALoss) {
    CannedProgram program(answer_valuing({{0.3, 0}, {0, 0}}));
    const WhatIf what_if = weighed(program, {"oops"});
    EXPECT_EQ(what_if.played->value, -1);
    EXPECT_EQ(what_if.best.value, 0.3);
}

}  // namespace
}  // namespace petri
