#include "bot/strategy/turn_plan.h"

#include <map>

#include "shared/game/facing.h"

namespace petri {

TurnPlan::TurnPlan(const TurnInput& input) : board_(input.board), stock_(input.stocks[kMe]) {
    std::map<int, std::vector<Coord>> by_root;
    for (const Coord cell : board_.cells()) {
        if (board_[cell].is_organ_of(kMe)) by_root[board_[cell].organ.root_id].push_back(cell);
    }
    for (auto& [root_id, cells] : by_root) organisms_.push_back(std::move(cells));
}

bool TurnPlan::can_grow_on(Coord cell) const {
    return board_.contains(cell) && board_[cell].is_free() && !is_faced_by(board_, cell, kEnemy, OrganType::Tentacle);
}

std::vector<Coord> TurnPlan::landings(Coord cell, Direction facing) const {
    std::vector<Coord> cells;
    for (cell = neighbour(cell, facing); board_.contains(cell) && board_[cell].is_free();
         cell = neighbour(cell, facing)) {
        if (can_grow_on(cell)) cells.push_back(cell);
    }
    return cells;
}

void TurnPlan::add(const Command& command) {
    commands_.push_back(command);
    stock_ -= cost_of(command.type);
    board_[command.target] = Cell::holding({0, kMe, command.type, command.facing});
}

}  // namespace petri
