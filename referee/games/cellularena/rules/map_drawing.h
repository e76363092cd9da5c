#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/games/cellularena/rules/map_line.h"
#include "referee/support/error.h"
#include "shared/game/board.h"

namespace petri {

// The picture in a map file: a character a cell, with blanks between as in write-ups, or with tabs or commas
// between as from a spreadsheet. It may be indented.
class MapDrawing {
public:
    static constexpr std::string_view kPadding = " \t,;";

    MapDrawing(const std::vector<NumberedLine>& lines, std::string file);

    // Its organs have only an owner and a type.
    const Board& board() const { return board_; }

    Error error_at_cell(Coord cell, std::string_view cause) const;

    static char symbol_of(const Cell& cell);

private:
    struct DrawnCell {
        char symbol = ' ';
        std::size_t index = 0;  // in its line
    };
    struct Row {
        int number = 0;
        std::vector<DrawnCell> cells;
    };

    void cut_at_separators(const std::vector<NumberedLine>& lines);
    void cut_by_column(const std::vector<NumberedLine>& lines);
    void size_the_board();
    void read_row(int y);
    void require_clear_edges() const;
    void seat_the_roots();

    std::vector<Row> rows_;
    std::string file_;
    std::size_t pitch_ = 1;   // characters a cell
    bool is_padded_ = false;  // whether blanks at its edges were taken for no cells
    Board board_;
};

}  // namespace petri
