#pragma once

#include <string>

#include "bot/model/state.h"
#include "tests/testing/drawn_game.h"

namespace petri {

// The bot's state for a drawn board, where X is player 0.
inline State drawn_state(const std::string& drawing) {
    const Position position = DrawnGame(drawing).position();
    return {position.board, position.stocks, position.turn};
}

// The top left corner of a bitboard, with an o for each cell in it.
inline std::string picture_of(const Bitboard& cells, int width, int height = 1) {
    std::string text;
    for (int y = 0; y < height; ++y) {
        if (y > 0) text += '\n';
        for (int x = 0; x < width; ++x) text += cells.has(square_of({x, y})) ? 'o' : '.';
    }
    return text;
}

}  // namespace petri
