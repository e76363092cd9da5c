#pragma once

#include <array>
#include <istream>

#include "shared/game/board.h"

namespace petri {

// Owners as the protocol numbers them for the reader, whichever seat it has.
constexpr int kEnemy = 0;
constexpr int kMe = 1;

// What a bot is told on one turn.
struct TurnInput {
    int turn = 0;  // from 1; counted by the reader, since the protocol does not send it
    Board board;
    std::array<Stock, 2> stocks{};  // by owner
    int organisms = 0;              // the number of commands to answer with
};

// Replaces `input` with the next turn; before the first, it reads the board's size too.
// Returns false if the stream ends between turns. Throws std::runtime_error on anything else that it cannot read.
bool read_turn(std::istream& stream, TurnInput& input);

}  // namespace petri
