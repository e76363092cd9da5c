#pragma once

// What every arena shows of itself. The terminal and the page draw these, and know no rules.
// Text may come from a bot or a user, and may hold any bytes.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/game/coord.h"

namespace petri {

constexpr int kNoSide = -1;  // otherwise a side is an index into Film::sides

// Counters of one name are charted together over the film.
struct Counter {
    std::string name;
    double value = 0;
    int side = kNoSide;
    std::string group;           // counters of one group share a chart, which begins by showing their sum
    std::optional<double> rate;  // what it gains in a step
};

enum class EventKind : std::uint8_t { Note, Grow, Spore, Harvest, Collision, Attack, Death, Message };

// What moves, moves from `from` to `cell`: a spore, a blow, a protein on its way to the harvester.
struct Event {
    EventKind kind = EventKind::Note;
    std::string text;  // empty for one that is only drawn
    int side = kNoSide;
    std::optional<Coord> cell;
    std::optional<Coord> from;
};

// Something that stands on a cell and may hang from another piece: an organ, the traveller.
struct Piece {
    Coord cell;
    std::string kind;
    int side = kNoSide;
    Direction facing = Direction::North;
    int id = 0;
    int parent_id = 0;
};

struct Mark {
    Coord cell;
    std::string text;  // may be empty, to tint the cell in its side's colour
    int side = kNoSide;
};

// Marks that the watcher can switch on and off.
struct Overlay {
    std::string name;
    std::vector<Mark> marks;
    bool starts_on = false;
    bool badges = false;  // its texts stand out, as suits a few marks
    bool hollow = false;  // its badges are outlines, to tell them from a player's own
    std::string meaning;  // for the help
};

struct Grid {
    // A hex grid is in axial coordinates: each row stands half a cell further right than the one above.
    enum class Shape : std::uint8_t { Square, Hex };

    Shape shape = Shape::Square;
    Coord origin;                   // the coordinates of the first character of the first row
    std::vector<std::string> rows;  // of equal length; a character a cell, explained by Film::legend
    std::vector<Piece> pieces;
    std::vector<Overlay> overlays;
    std::vector<Piece> fallen;  // the pieces that died on the step that led here
};

struct Table {
    struct Row {
        int side = kNoSide;
        std::vector<std::string> cells;
        double fill = 1;                // a bar, from 0 to 1
        std::optional<int> target_row;  // drawn as an arrow
    };

    std::vector<std::string> columns;
    std::vector<Row> rows;
};

// What a program answered on the step that led to a frame.
struct Report {
    struct Line {
        std::string text;
        std::string problem;  // why it was not played
    };

    int side = 0;
    std::vector<Line> lines;
    std::string stderr_text;
    std::optional<double> milliseconds;
    std::vector<std::string> advice;  // what an analyst would have answered
    int skipped = 0;                  // the lines that the rules passed over
};

// Where a film has stages, each counts its own steps: the fifth "day" may be step 25.
struct StageStep {
    std::string name;
    int number = 0;
};

struct Frame {
    int step = 0;  // rises through a film, though a long one may leave steps out
    std::string caption;
    std::vector<Counter> counters;
    std::vector<Event> events;
    std::variant<Grid, Table> picture;
    std::vector<Report> reports;
    std::optional<double> balance;  // who is winning: from 1 for side 0 to -1 for side 1
    std::string bookmark;           // why this step deserves a look, if it does
    std::optional<StageStep> stage_step;

    void add_bookmark(const std::string& words) { bookmark += (bookmark.empty() ? "" : "; ") + words; }
};

// How one character of a grid's rows is drawn.
struct Tile {
    enum class Art : std::uint8_t { Floor, Wall, Source, Fill, Arrow };

    char symbol = '.';
    std::string name;
    Art art = Art::Floor;
    std::uint32_t colour = 0;             // 0xRRGGBB, for a Source, a Fill or an Arrow
    std::string label;                    // written on the cell
    Direction facing = Direction::North;  // of an Arrow
};

struct Film {
    // One of a puzzle's two questions.
    struct Part {
        std::string question;
        std::string answer;
    };

    std::string arena;
    std::string title;
    std::string step_name = "turn";
    std::vector<std::string> sides;
    std::vector<Tile> legend;
    std::vector<Frame> frames;       // the first shows the start
    std::string ending;              // in words
    std::string about;               // a scenario's note for its readers
    std::vector<std::string> rules;  // paragraphs, for a watcher who does not know the arena
    std::vector<Part> parts;
};

}  // namespace petri
