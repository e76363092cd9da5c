#pragma once

#include <string>

#include "referee/games/cellularena/rules/position.h"

namespace petri {

// The line that a bot is sent before its first turn.
std::string size_text(const Board& board);

// What the player in `seat` is sent for the next turn.
std::string turn_text(const Position& position, int seat);

}  // namespace petri
