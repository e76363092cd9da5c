#pragma once

#include "shared/game/board.h"

namespace petri {

// Whether an organ of this owner and type faces `cell`.
inline bool is_faced_by(const Board& board, Coord cell, int owner, OrganType type) {
    for (const Direction direction : kDirections) {
        const Coord beside = neighbour(cell, direction);
        if (!board.contains(beside) || !board[beside].is_organ_of(owner)) continue;
        if (board[beside].organ.type == type && board[beside].organ.facing == opposite(direction)) return true;
    }
    return false;
}

// What `owner` harvests each turn. A source yields once, however many harvesters face it.
inline Stock income_of(const Board& board, int owner) {
    Stock income;
    for (const Coord cell : board.cells()) {
        if (board[cell].is_source() && is_faced_by(board, cell, owner, OrganType::Harvester)) {
            ++income[board[cell].protein];
        }
    }
    return income;
}

}  // namespace petri
