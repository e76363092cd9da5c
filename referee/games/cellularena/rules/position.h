#pragma once

#include <array>
#include <optional>
#include <string>

#include "shared/game/board.h"

namespace petri {

constexpr std::array<int, 2> kSeats{0, 1};

// Everything that the rules need between two turns. An organ's owner is a seat.
struct Position {
    Board board;
    std::array<Stock, 2> stocks{};
    int turn = 0;  // the number of turns played
    int next_id = 1;
};

int count_organs(const Board& board, int seat);
int count_roots(const Board& board, int seat);
std::optional<Coord> find_organ(const Board& board, int id);

// "(3, 4)"
std::string cell_name(Coord cell);

}  // namespace petri
