#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/analysis/opinion.h"
#include "referee/games/cellularena/rules/judge.h"

namespace petri {

// What the rules make of an answer.
struct ExactMove {
    std::vector<Growth> growths;
    std::vector<Command> commands;     // one for each growth, with no distant target
    std::vector<std::string> skipped;  // for each line of the answer, why it is skipped, or ""
};

ExactMove exact_move(const Move& move, const Position& position, int seat);

}  // namespace petri
