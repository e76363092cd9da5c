#include "referee/puzzles/blizzard/route.h"

#include <algorithm>

namespace petri::blizzard {

Coord moved(Coord cell, char move) {
    return move == kStay ? cell : neighbour(cell, kDirections[kDirectionLetters.find(move)]);
}

std::string blizzards_at(const Valley& valley, Coord cell, int minute) {
    std::string headings;
    if (!valley.is_inside(cell)) return headings;
    const auto look_back = [&](char heading, int dx, int dy) {
        const int x = (cell.x - 1 - dx * (minute % valley.width) + valley.width) % valley.width;
        const int y = (cell.y - 1 - dy * (minute % valley.height) + valley.height) % valley.height;
        if (valley.interior[y * valley.width + x] == heading) headings += heading;
    };
    look_back('^', 0, -1);
    look_back('>', 1, 0);
    look_back('v', 0, 1);
    look_back('<', -1, 0);
    return headings;
}

// A breadth-first search over cells and phases of the weather. There are finitely many, so it ends.
std::optional<std::string> quickest_route(const Valley& valley, Coord start, int minute, Coord goal, Work& work) {
    constexpr char kUnseen = 0;
    const int cells = (valley.width + 2) * (valley.height + 2);
    const int period = valley.period();
    std::vector<std::string> last_moves;  // by phase and cell: the move that first led there
    const auto last_move = [&](int elapsed, Coord cell) -> char& {
        return last_moves[(elapsed - 1) % period][cell.y * (valley.width + 2) + cell.x];
    };

    std::vector<Coord> frontier{start};
    int elapsed = 0;
    while (std::ranges::find(frontier, goal) == frontier.end()) {
        if (frontier.empty()) return std::nullopt;
        work.spend(cells);
        if (++elapsed <= period) last_moves.emplace_back(cells, kUnseen);
        for (const Coord from : std::exchange(frontier, {})) {
            for (const char move : {kStay, 'N', 'E', 'S', 'W'}) {
                const Coord to = moved(from, move);
                if (valley.is_wall(to) || last_move(elapsed, to) != kUnseen) continue;
                if (!blizzards_at(valley, to, minute + elapsed).empty()) continue;
                last_move(elapsed, to) = move;
                frontier.push_back(to);
            }
        }
    }

    std::string route(elapsed, kStay);
    for (Coord cell = goal; elapsed > 0; --elapsed) {
        route[elapsed - 1] = last_move(elapsed, cell);
        const Coord way = moved({}, route[elapsed - 1]);
        cell = {cell.x - way.x, cell.y - way.y};
    }
    return route;
}

}  // namespace petri::blizzard
