#include "referee/replay/reach.h"

#include <array>
#include <limits>
#include <string>

#include "referee/cellularena/position.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

constexpr int kOutOfReach = std::numeric_limits<int>::max();

// Every step costs one, so Dijkstra's queue is a plain one. A cell that an enemy tentacle faces is closed.
CellMap<int> growth_distances(const Board& board, int seat) {
    CellMap<int> distances(board.width(), board.height(), kOutOfReach);
    std::vector<Coord> queue;
    for (const Coord cell : board.cells()) {
        if (!board[cell].is_organ_of(seat)) continue;
        distances[cell] = 0;
        queue.push_back(cell);
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Coord cell = queue[head];
        for (const Direction direction : kDirections) {
            const Coord next = neighbour(cell, direction);
            if (!board.contains(next) || !board[next].is_free() || distances[next] != kOutOfReach) continue;
            if (is_faced_by(board, next, 1 - seat, OrganType::Tentacle)) continue;
            distances[next] = distances[cell] + 1;
            queue.push_back(next);
        }
    }
    return distances;
}

}  // namespace

std::vector<Overlay> reach_overlays(const Board& board) {
    const std::array distances{growth_distances(board, 0), growth_distances(board, 1)};
    Overlay table{"Distances"};
    Overlay first{"Reaches first"};
    for (const int seat : kSeats) {
        for (const Coord cell : board.cells()) {
            const int own = distances[seat][cell];
            const int other = distances[1 - seat][cell];
            if (own == 0 || own == kOutOfReach) continue;
            table.marks.push_back({cell, std::to_string(own), seat});
            if (own < other) first.marks.push_back({cell, "", seat});
        }
    }
    return {std::move(table), std::move(first)};
}

}  // namespace petri
