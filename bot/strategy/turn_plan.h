#pragma once

#include <vector>

#include "shared/game/command.h"
#include "shared/protocol/input.h"

namespace petri {

// The commands chosen so far this turn. Each organism sees what the earlier ones have spent and taken,
// so a plan never overspends, and never aims two organisms at one cell.
class TurnPlan {
public:
    explicit TurnPlan(const TurnInput& input);

    const Board& board() const { return board_; }  // with the planned organs on it
    const Stock& stock() const { return stock_; }
    const std::vector<Command>& commands() const { return commands_; }

    // The cells of each of my organisms as the turn began, oldest organism first.
    const std::vector<std::vector<Coord>>& organisms() const { return organisms_; }

    bool can_afford(OrganType type) const { return stock_.covers(cost_of(type)); }
    bool can_grow_on(Coord cell) const;

    // Where a sporer on `cell` could put a ROOT, nearest first.
    std::vector<Coord> landings(Coord cell, Direction facing) const;

    void add(const Command& command);

private:
    Board board_;
    Stock stock_;
    std::vector<std::vector<Coord>> organisms_;
    std::vector<Command> commands_;
};

}  // namespace petri
