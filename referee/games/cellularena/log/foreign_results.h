#pragma once

// A finished game in the forms that other arena tools read.

#include <string>

#include "referee/games/cellularena/log/match_log.h"
#include "shared/game/board.h"

namespace petri {

// Our log, with the `scores` and `errors` of the official runner's log added.
std::string runner_log_text(const MatchLog& log);

std::string brutaltester_result(const MatchLog& log);
std::string psyleague_result(const MatchLog& log, const Board& board);
std::string cgarena_result(const MatchLog& log, const Board& board);

}  // namespace petri
