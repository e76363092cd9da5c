#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/games/cellularena/rules/turn.h"
#include "referee/record/frame.h"

namespace petri {

// A turn as events to read and to draw, the weightiest first. `board` is as the turn left it.
std::vector<Event> story_of(const TurnEvents& events, const TurnRecord& turn, const Board& board);

// Why the turn deserves a look, or "".
std::string highlight_of(const TurnEvents& events, const TurnRecord& turn);

}  // namespace petri
