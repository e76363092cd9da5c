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

// "2 A, 1 C", or with `names_zeros`, "2 A, 0 B, 1 C, 0 D"
std::string proteins_in_words(const Stock& stock, bool names_zeros = false);

// The line that a bot is sent before its first turn.
std::string size_text(const Board& board);

// What the player in `seat` is sent for the next turn.
std::string turn_text(const Position& position, int seat);

}  // namespace petri
