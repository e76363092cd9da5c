#include <fmt/format.h>

#include "referee/games/cellularena/rules/map_drawing.h"
#include "referee/games/cellularena/rules/map_file.h"

namespace petri {
namespace {

std::string organ_setting(const Board& board, Coord cell) {
    const Organ& organ = board[cell].organ;
    std::string line =
        fmt::format("organ {},{} {} {} id {}", cell.x, cell.y, name_of(organ.type), letter_of(organ.facing), organ.id);
    if (const auto parent = find_organ(board, organ.parent_id))
        line += fmt::format(" parent {},{}", parent->x, parent->y);
    return line + "\n";
}

}  // namespace

std::string map_text(const Position& position) {
    const Board& board = position.board;
    std::string text = fmt::format("petri-map {}\n", kMapVersion);
    std::string organs;
    for (const Coord cell : board.cells()) {
        text += MapDrawing::symbol_of(board[cell]);
        if (cell.x == board.width() - 1) text += '\n';
        const bool is_first_root = board[cell].organ.id == board[cell].organ.owner + 1 && position.next_id == 3;
        if (board[cell].is_organ() && !is_first_root) organs += organ_setting(board, cell);
    }
    for (const int seat : kSeats)
        text += fmt::format("stock {}: {}\n", seat, fmt::join(position.stocks[seat].amounts, " "));
    if (position.turn > 0) text += fmt::format("turn {}\n", position.turn);
    if (position.next_id != 3) text += fmt::format("next-id {}\n", position.next_id);
    return text + organs;
}

}  // namespace petri
