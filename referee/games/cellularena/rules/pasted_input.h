#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/rules/map_line.h"
#include "referee/games/cellularena/rules/position.h"

namespace petri {

// Whether these lines of a map file are a bot's input, as players print it to stderr, and not a drawing.
bool is_pasted_input(const std::vector<NumberedLine>& lines);

// The position of its last turn, with its reader as player 0. Throws Error with the line and column.
Position parse_pasted_input(const std::vector<NumberedLine>& lines, const std::string& file);

}  // namespace petri
