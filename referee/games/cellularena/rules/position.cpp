#include "referee/games/cellularena/rules/position.h"

#include <fmt/core.h>

#include <algorithm>

namespace petri {

int count_organs(const Board& board, int seat) {
    return static_cast<int>(std::ranges::count_if(board, [=](const Cell& cell) { return cell.is_organ_of(seat); }));
}

int count_roots(const Board& board, int seat) {
    return static_cast<int>(std::ranges::count_if(
        board, [=](const Cell& cell) { return cell.is_organ_of(seat) && cell.organ.type == OrganType::Root; }));
}

std::optional<Coord> find_organ(const Board& board, int id) {
    const auto found =
        std::ranges::find_if(board, [=](const Cell& cell) { return cell.is_organ() && cell.organ.id == id; });
    if (found == board.end()) return std::nullopt;
    const auto index = static_cast<int>(found - board.begin());
    return Coord{index % board.width(), index / board.width()};
}

std::string cell_name(Coord cell) { return fmt::format("({}, {})", cell.x, cell.y); }

}  // namespace petri
