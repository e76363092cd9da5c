#pragma once

#include <string>

#include "referee/games/cellularena/replay/fork.h"

namespace petri {

// The last board of a game, without the answers that led to it.
std::string final_board(const RecordedGame& game, bool colour);

// Who won, how each player fared, and how to play the game again. `fork_file` names the log that `fork` is of.
std::string match_in_words(const MatchLog& log, const std::optional<Fork>& fork, const std::string& fork_file);

}  // namespace petri
