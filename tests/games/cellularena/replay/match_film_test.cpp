#include "referee/games/cellularena/replay/match_film.h"

#include <gtest/gtest.h>

#include "referee/games/cellularena/replay/annotations.h"
#include "referee/games/cellularena/replay/reach.h"
#include "tests/testing/drawn_game.h"

namespace petri {
namespace {

// One side's marks as a picture: a mark's text, or * for a tint.
std::string marks_drawn(const Overlay& overlay, int side, int width, int height) {
    std::string picture;
    for (int y = 0; y < height; ++y) picture += std::string(width, '.') + "\n";
    for (const Mark& mark : overlay.marks) {
        if (mark.side == side)
            picture[mark.cell.y * (width + 1) + mark.cell.x] = mark.text.empty() ? '*' : mark.text[0];
    }
    return picture;
}

std::vector<std::string> texts_of(const Frame& frame) {
    std::vector<std::string> texts;
    for (const Event& event : frame.events) {
        if (!event.text.empty()) texts.push_back(event.text);
    }
    return texts;
}

TEST(Reach, ACellReachedTogetherBelongsToNeither) {
    const auto overlays = reach_overlays(DrawnGame("X.#.Y\n.....\n").position().board);
    EXPECT_EQ(marks_drawn(overlays[0], 0, 5, 2), ".1.5.\n12345\n");
    EXPECT_EQ(marks_drawn(overlays[1], 0, 5, 2), ".*...\n**...\n");
    EXPECT_EQ(marks_drawn(overlays[1], 1, 5, 2), "...*.\n...**\n");
}

TEST(Reach, AnEnemyTentacleClosesTheCellThatItFaces) {
    const auto overlays = reach_overlays(DrawnGame("X..yY\n##.##\norgan 3,0 TENTACLE W\n").position().board);
    EXPECT_EQ(marks_drawn(overlays[0], 0, 5, 2), ".1...\n.....\n");
}

TEST(MatchFilm, OrgansBornAndKilledOnOneTurnAreStillShown) {
    DrawnGame game("X..Y\n....\n");
    const Frame frame = frame_of(game, game.turn({"GROW 1 1 0 TENTACLE E"}, {"GROW 2 2 0 TENTACLE W"}));
    EXPECT_EQ(std::get<Grid>(frame.picture).fallen.size(), 2);
    EXPECT_EQ(texts_of(frame),
              (std::vector<std::string>{
                  "P0's TENTACLE 3 kills TENTACLE 4 at (2, 0)", "P1's TENTACLE 4 kills TENTACLE 3 at (1, 0)",
                  "P0 grows TENTACLE 3 at (1, 0) facing E", "P1 grows TENTACLE 4 at (2, 0) facing W"}));
}

TEST(MatchFilm, AHarvestMovesFromTheSourceToItsHarvester) {
    DrawnGame game("XBA.Y\n.....\n");
    const Frame frame = frame_of(game, game.turn({"GROW 1 1 0 HARVESTER E yum"}));
    EXPECT_EQ(texts_of(frame), (std::vector<std::string>{"P0 grows HARVESTER 3 at (1, 0) facing E, absorbing 3 B",
                                                         "P0 harvests 1 A", "yum"}));
    EXPECT_EQ(frame.events[1].from, (Coord{2, 0}));
    EXPECT_EQ(frame.events[1].cell, (Coord{1, 0}));
}

TEST(Annotations, AMalformedLineStaysInStderr) {
    const std::string malformed = "@mark 4 0 off\n@mark 1\n@value nan\n@value 1 2\n@best\n@marks 1 1\nplain\n";
    const Annotations said =
        read_annotations("@mark 3  1 two words\r\n@value +7\n@best WAIT\n" + malformed, 1, Board(4, 2));
    ASSERT_EQ(said.marks.size(), 1);
    EXPECT_EQ(said.marks[0].text, "two words");
    EXPECT_EQ(said.value, 1);
    EXPECT_EQ(said.best, std::vector<std::string>{"WAIT"});
    EXPECT_EQ(said.other_lines, malformed);
}

}  // namespace
}  // namespace petri
