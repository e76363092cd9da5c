// A small bot on Petri's headers: it grows towards the nearest source.
//     petri submission docs/examples/my_bot.cpp -o mine.cpp

#include <iostream>

#include "shared/game/distances.h"
#include "shared/protocol/command_writer.h"
#include "shared/protocol/turn_input.h"

using namespace petri;

Command towards_nearest_source(const Board& board) {
    std::vector<Coord> organs;
    for (const Coord cell : board.cells()) {
        if (board[cell].is_organ_of(kMe)) organs.push_back(cell);
    }
    const Distances distances(growth_costs(board, kMe), organs);
    std::vector<Coord> path;
    for (const Coord cell : board.cells()) {
        if (!board[cell].is_source() || !distances.reaches(cell)) continue;
        if (path.empty() || distances[cell] < distances[path.back()]) path = distances.path_to(cell);
    }
    return path.empty() ? Command{} : Command::grow(board[path[0]].organ.id, path[1], OrganType::Basic);
}

int main() {
    TurnInput input;
    while (read_turn(std::cin, input)) {
        // It never spores, so it has one organism.
        std::cout << to_text(towards_nearest_source(input.board)) << '\n' << std::flush;
    }
}
