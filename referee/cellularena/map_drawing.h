#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/support/error.h"
#include "shared/game/board.h"

namespace petri {

struct NumberedLine {
    int number = 0;
    std::string_view text;
};

// The picture in a map file: a character a cell, or a character and a blank, as in write-ups.
class MapDrawing {
public:
    MapDrawing(std::vector<NumberedLine> rows, std::string file);

    // Its organs have only an owner and a type.
    const Board& board() const { return board_; }

    Error error_at_cell(Coord cell, std::string_view cause) const;

    static char symbol_of(const Cell& cell);

private:
    int cells_in(const NumberedLine& row) const;
    void read_row(int y);
    void seat_the_roots();

    std::vector<NumberedLine> rows_;
    std::string file_;
    int pitch_ = 1;  // characters a cell
    Board board_;
};

}  // namespace petri
