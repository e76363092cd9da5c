#pragma once

#include <array>

#include "shared/game/board.h"

namespace petri {

// Owners as the protocol numbers them for the reader, whichever seat it has.
constexpr int kEnemy = 0;
constexpr int kMe = 1;

// What a bot is told on one turn.
struct TurnInput {
    int turn = 0;  // counted by the reader, from 1 or on from this, since the protocol does not send it
    Board board;
    std::array<Stock, 2> stocks{};  // by owner
    int organisms = 0;              // the number of commands to answer with
};

}  // namespace petri
