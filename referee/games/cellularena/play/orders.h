#pragma once

// What a person who plays by hand may order, and what the rules make of the orders given so far.

#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/replay/move.h"

namespace petri {

struct JudgedOrder {
    WrittenCommand command;
    std::optional<Growth> growth;  // none if it is skipped
    std::string problem;           // why
};

struct JudgedOrders {
    std::vector<JudgedOrder> orders;
    Stock stock_left;
};

// WAITs are left out.
JudgedOrders judge_orders(const Position& position, int seat, const Move& move);

// A cell, and an organ that could grow or spore there.
struct Site {
    struct Option {
        Command command;
        std::string problem;  // why it would be skipped, or ""
        std::string effect;   // "harvests A", "strikes organ 7", or ""
    };

    Coord cell;
    Coord parent;
    std::string obstacle;  // why nothing can go there; it then has no options
    Move kept;             // the orders that stand beside one of these: those of other organisms, for other cells
    std::vector<Option> options;
};

std::vector<Site> sites_for(const Position& position, int seat, const JudgedOrders& given);

}  // namespace petri
