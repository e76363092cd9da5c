#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/rules/position.h"
#include "shared/game/command.h"

namespace petri {

// An accepted command.
struct Growth {
    Coord from;  // the parent, or the sporer
    Coord target;
    Organ organ;  // its id, and a ROOT's root_id, are 0 until it has grown
};

// Judges one player's commands in the order written, against the board as the turn began.
class Judge {
public:
    Judge(const Position& position, int seat) : board_(position.board), seat_(seat), stock_(position.stocks[seat]) {}

    // Accepts and pays for `command` and returns "", or returns why it is skipped.
    std::string judge(const Command& command);

    const std::vector<Growth>& accepted() const { return accepted_; }
    const Stock& stock_left() const { return stock_; }

private:
    std::string shortage(OrganType type) const;
    std::string aim(const Command& command, Growth& growth) const;
    std::string obstacle_to_spore(Coord sporer, Coord target) const;
    std::string obstacle_at(Coord target) const;

    const Board& board_;
    int seat_;
    Stock stock_;
    std::vector<Growth> accepted_;
};

}  // namespace petri
