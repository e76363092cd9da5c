#pragma once

#include <istream>

#include "shared/protocol/input.h"

namespace petri {

// Replaces `input` with the next turn; before the first, it reads the board's size too.
// Returns false if the stream ends between turns. Throws std::runtime_error on anything else that it cannot read.
bool read_turn(std::istream& stream, TurnInput& input);

}  // namespace petri
