#pragma once

#include "referee/games/cellularena/log/match_log.h"
#include "referee/runs/referee.h"

namespace petri {

const Referee& cellularena();

// With no attributes, and no versions.
GameResult result_of(const MatchLog& log);
GameResult result_with_log(const MatchLog& log);

// Of a game that cellularena() has played, while its log is in memory.
const MatchLog& match_log_of(const GameResult& game);

}  // namespace petri
