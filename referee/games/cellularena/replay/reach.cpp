#include "referee/games/cellularena/replay/reach.h"

#include <array>
#include <string>

#include "referee/games/cellularena/rules/position.h"

namespace petri {

Distances growth_distances(const Board& board, int seat) {
    std::vector<Coord> organs = board.cells();
    std::erase_if(organs, [&](Coord cell) { return !board[cell].is_organ_of(seat); });
    return {growth_costs(board, seat), organs};
}

ReachableGround ground_of(const Board& board, int seat) {
    const Distances own = growth_distances(board, seat);
    const Distances other = growth_distances(board, 1 - seat);
    ReachableGround ground;
    for (const Coord cell : board.cells()) {
        if (!board[cell].is_free() || !own.reaches(cell)) continue;
        ++(other.reaches(cell) ? ground.contested : ground.alone);
        if (own[cell] < other[cell]) ++ground.first;
    }
    return ground;
}

std::vector<Overlay> reach_overlays(const Board& board) {
    const std::array distances{growth_distances(board, 0), growth_distances(board, 1)};
    Overlay table{.name = "Distances",
                  .meaning = "the organs that P0 (top left) and P1 (bottom right) must grow to get there"};
    Overlay first{.name = "Reaches first", .meaning = "whose distance is smaller; a tie is left clear"};
    for (const int seat : kSeats) {
        for (const Coord cell : board.cells()) {
            const int own = distances[seat][cell];
            const int other = distances[1 - seat][cell];
            if (own == 0 || own == Distances::kUnreachable) continue;
            table.marks.push_back({cell, std::to_string(own), seat});
            if (own < other) first.marks.push_back({cell, "", seat});
        }
    }
    return {std::move(table), std::move(first)};
}

}  // namespace petri
