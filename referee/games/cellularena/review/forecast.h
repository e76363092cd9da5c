#pragma once

// What comes of a move, in facts that a programmer could count: the analyst's replies and line, played under the rules.

#include <vector>

#include "referee/games/cellularena/analysis/opinion.h"
#include "referee/games/cellularena/rules/position.h"

namespace petri {

struct Toll {
    double own = 0;  // organs that die
    double enemy = 0;
};

struct Forecast {
    Toll at_once;   // the mean over the likely replies
    Toll in_line;   // along the expected line
    Position next;  // after the move, if the enemy waited
    Position end;   // of the line
};

Forecast forecast_of(const MoveValue& move, const std::vector<LikelyReply>& replies, const Position& position,
                     int seat);

}  // namespace petri
