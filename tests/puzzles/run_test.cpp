#include <gtest/gtest.h>

#include <algorithm>

#include "referee/puzzles/puzzle_run.h"
#include "tests/puzzles/cases.h"
#include "tests/testing/error_of.h"

namespace petri {
namespace {

const PuzzleSetup kCorridor{
    Puzzle::Blizzard, "in", "", "#.###\n#..<#\n#...#\n###.#\n", {.trips = 1, .spare_minutes = 2}};

PuzzleResult result_of(const PuzzleSetup& setup, std::optional<Entrant> entrant = {}) {
    PuzzleRun run(setup, std::move(entrant));
    while (!run.is_over()) run.advance();
    return run.log().result;
}

// Gives `lines` in turn, and adds what it is sent to `heard`.
Verdict verdict_on(const PuzzleSetup& setup, const std::vector<std::string>& lines, std::string* heard = nullptr) {
    std::size_t next = 0;
    const auto ask = [&](std::string_view input, int wanted) {
        if (heard != nullptr) *heard += input;
        Answer answer;
        while (wanted-- > 0) answer.lines.push_back(lines.at(next++));
        return answer;
    };
    return result_of(setup, Entrant{"mine", ask}).verdict.value();
}

Film film_for(const PuzzleSetup& setup, std::optional<int> wanted_step = {}) {
    PuzzleRun run(setup, std::nullopt);
    return film_of(run, wanted_step);
}

TEST(Traveller, IsSentTheValleyOnceAndItsPlaceEachMinute) {
    std::string heard;
    const Verdict verdict = verdict_on(kCorridor, {"S", "S", "E", " E ", "S"}, &heard);
    EXPECT_EQ(heard, "5 4 1\n" + kCorridor.input + "0 1 0 3 3\n1 1 1 3 3\n2 1 2 3 3\n3 2 2 3 3\n4 3 2 3 3\n");
    EXPECT_TRUE(verdict.passed);
    EXPECT_EQ(verdict.score, 1);
}

TEST(Traveller, IsScoredAgainstTheOptimumUntilItsSpareMinutesAreSpent) {
    const Verdict slow = verdict_on(kCorridor, {"S", "S", "WAIT", "WAIT", "E", "E", "S"});
    EXPECT_TRUE(slow.passed);
    EXPECT_DOUBLE_EQ(slow.score, 5.0 / 7);
    const Verdict late = verdict_on(kCorridor, std::vector<std::string>(7, "WAIT"));
    EXPECT_FALSE(late.passed);
    EXPECT_EQ(late.words, "had not arrived after 7 minutes; the optimum is 5");
}

TEST(Traveller, FailsOnABlizzardAWallOrAnUnknownWord) {
    EXPECT_EQ(verdict_on(kCorridor, {"S", "WAIT"}).words, "met a blizzard on 1,1 in minute 2");
    for (const char* order : {"N", "E", "south", ".", ""}) {
        const Verdict verdict = verdict_on(kCorridor, {order});
        EXPECT_EQ(verdict.status, Status::Invalid) << order;
        EXPECT_FALSE(verdict.passed);
    }
}

TEST(Traveller, MayGiveUpOnlyWhereThereIsNoWay) {
    EXPECT_FALSE(verdict_on(kCorridor, {"none"}).passed);
    EXPECT_TRUE(verdict_on({Puzzle::Blizzard, "in", "", "#.#\n#<#\n#.#\n"}, {"none"}).passed);
}

TEST(Answerer, IsSentTheTidyInputAndHeldToTheStandardPuzzle) {
    const PuzzleSetup setup{Puzzle::Octopus, "in", "", "\n1  ", {.steps = 5}, {{.amount = 3}}};
    std::string heard;
    EXPECT_TRUE(verdict_on(setup, {"10", "9 "}, &heard).passed);
    EXPECT_EQ(heard, "1\n");
    const Verdict half = verdict_on(setup, {"10", "none"});
    EXPECT_EQ(half.words, "answered 10 and none; expected 10 and 9");
    EXPECT_EQ(half.score, 0.5);
    EXPECT_EQ(verdict_on(setup, {"Part 1: 10", "9"}).status, Status::Invalid);
}

TEST(PuzzleScript, AnEventHappensJustBeforeItsStep) {
    EXPECT_EQ(result_of({Puzzle::Octopus, "in", "", "0", {}, {{.step = 3, .amount = 9}}}).answers.part2, 3);
}

TEST(PuzzleScript, AnEventThatCannotHappenIsAnError) {
    EXPECT_EQ(error_of([] { result_of({Puzzle::Octopus, "in", "", "0", {}, {{.amount = 1, .cell = {1, 0}}}}); }),
              "in: there is no octopus at 1,0 to charge");
    PuzzleSetup setup = kCorridor;
    setup.script = {{.moves = ".N"}};
    EXPECT_EQ(error_of([&] { result_of(setup); }), "in: the script's move N in minute 2 leads into the wall");
    setup.script = {{.step = 2, .moves = "S"}, {.moves = ".."}};
    EXPECT_EQ(error_of([&] { result_of(setup); }), "in: the moves of step 2 begin before earlier ones are done");
}

TEST(PuzzleFilm, ALostBattleIsFollowedByTheOneWithTheWinningBoost) {
    const Film film =
        film_for({Puzzle::Immune, "in", "", read_text(kCaseFolder + "immune/non-monotonic.txt", kMegabyte)});
    EXPECT_TRUE(film.frames.back().caption.ends_with("the winning boost, 26: the immune system wins with 6 units"));
    const auto& rows = std::get<Table>(film.frames[1].picture).rows;
    const auto picker = std::ranges::find_if(rows, [](const Table::Row& row) { return row.target_row.has_value(); });
    ASSERT_NE(picker, rows.end());
    EXPECT_NE(rows[picker->target_row.value()].side, picker->side);
}

TEST(PuzzleFilm, TheLobbyShowsEachFlipAndThenEachDay) {
    const Film film = film_for({Puzzle::Lobby, "in", "", "e\nse\n", {.days = 1}});
    ASSERT_EQ(film.frames.size(), 4);
    EXPECT_EQ(std::get<Grid>(film.frames[2].picture).rows,
              (std::vector<std::string>{"  ...", " ....", "...#.", "..#. ", "...  "}));
    EXPECT_EQ(film.frames[3].stage_step.value().name, "day");
    EXPECT_EQ(film.frames[3].stage_step.value().number, 1);
    EXPECT_EQ(film.frames[3].counters[0].value, 4);
}

TEST(PuzzleFilm, ALongRunIsThinnedButKeepsItsEndsAndTheWantedStep) {
    const Film film = film_for({Puzzle::Octopus, "in", "", "0", {.steps = 10'001}}, 777);
    EXPECT_LT(film.frames.size(), 5000);
    EXPECT_EQ(film.frames.front().step, 0);
    EXPECT_EQ(film.frames.back().step, 10'001);
    EXPECT_EQ(std::ranges::count(film.frames, 777, &Frame::step), 1);
}

TEST(PuzzleFilm, ALongRunKeepsTheStepsThatSettleItsParts) {
    const std::string wall(2000, '#');
    const std::string valley = "#." + wall + "#\n#" + std::string(2001, '.') + "#\n#" + wall + ".#\n";
    std::string routes;
    for (int i = 0; i < 10'001; ++i) routes += "e\n";
    for (const PuzzleSetup& setup :
         {PuzzleSetup{Puzzle::Octopus, "in", "", "1", {.steps = 10'001}},
          PuzzleSetup{Puzzle::Lobby, "in", "", routes, {.days = 2}}, PuzzleSetup{Puzzle::Blizzard, "in", "", valley}}) {
        const Film film = film_for(setup);
        EXPECT_LT(std::ssize(film.frames), film.frames.back().step);
        for (const std::string part : {"Part 1", "Part 2"}) {
            const auto settles = [&](const Frame& frame) { return frame.bookmark.starts_with(part); };
            EXPECT_EQ(std::ranges::count_if(film.frames, settles), 1) << name_of(setup.puzzle) << " " << part;
        }
    }
}

}  // namespace
}  // namespace petri
