#include "bot/workbench/urgency.h"

#include <algorithm>

#include "bot/model/state.h"

namespace petri {

std::vector<int> roots_by_urgency(const Board& board, int owner) {
    const State state(board, {}, 0);
    std::vector<int> roots;
    const auto add = [&](const Bitboard& cells) {
        (around(cells) & state.players[owner].organs).for_each([&](Square organ) {
            const int root = board[coord_of(organ)].organ.root_id;
            if (std::count(roots.begin(), roots.end(), root) == 0) roots.push_back(root);
        });
    };
    Bitboard near_enemy = around(state.players[1 - owner].organs) & state.free;
    for (int steps = 0; steps < 8; ++steps, near_enemy = expand(near_enemy, state.free)) add(near_enemy);
    add(state.free);
    return roots;
}

}  // namespace petri
