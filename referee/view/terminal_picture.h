#pragma once

#include <string>

#include "referee/record/frame.h"
#include "referee/support/terminal.h"
#include "referee/view/terminal_pen.h"

namespace petri {

// Of a grid larger than `room`, the part around its first piece, or else its middle.
std::string draw_grid(const Film& film, const Grid& grid, const Pen& pen, ScreenSize room);

std::string draw_table(const Table& table, const Pen& pen);

}  // namespace petri
