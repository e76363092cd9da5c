#include "referee/puzzles/blizzard/route.h"

#include <algorithm>

namespace petri::blizzard {

Coord moved(Coord cell, char move) {
    return {cell.x + (move == 'E') - (move == 'W'), cell.y + (move == 'S') - (move == 'N')};
}

Weather::Weather(const Valley& valley, int minute) : rows_(valley.height + 2, std::string(valley.width + 2, '#')) {
    const int width = valley.width;
    const int height = valley.height;
    const auto first_row = [&](int y) {
        return valley.interior.substr(static_cast<std::size_t>(y % height) * width, width);
    };
    for (int y = 0; y < height; ++y) {
        // The rows from which each heading has come.
        const std::string north = first_row(y + minute % height);
        const std::string south = first_row(y + height - minute % height);
        const std::string twice = first_row(y) + first_row(y);
        const char* east = &twice[width - minute % width];
        const char* west = &twice[minute % width];
        for (int x = 0; x < width; ++x) {
            const int headings =
                (north[x] == '^') + 2 * (east[x] == '>') + 4 * (south[x] == 'v') + 8 * (west[x] == '<');
            rows_[y + 1][x + 1] = ".^>2v223<2232334"[headings];
        }
    }
    for (const Coord gap : {Valley::entrance(), valley.exit()}) rows_[gap.y][gap.x] = kClear;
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
        const Weather weather(valley, minute + elapsed);
        for (const Coord from : std::exchange(frontier, {})) {
            for (const char move : {kStay, 'N', 'E', 'S', 'W'}) {
                const Coord to = moved(from, move);
                if (!weather.is_clear(to) || last_move(elapsed, to) != kUnseen) continue;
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
