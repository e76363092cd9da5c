#pragma once

#include <functional>
#include <memory>

#include "referee/games/cellularena/rules/recorded_game.h"
#include "referee/runs/referee.h"

namespace petri {

const Referee& cellularena();

// Called as a game is about to begin. It may change how the bots are asked.
using PrepareBots = std::function<void(const GameOrder&, const RecordedGame&, std::vector<BotCommand>&)>;

std::unique_ptr<const Referee> cellularena_with(PrepareBots prepare);

// With no attributes, and no versions.
GameResult result_of(const MatchLog& log);
GameResult result_with_log(const MatchLog& log);

// Of a game that cellularena() has played, while its log is in memory.
const MatchLog& match_log_of(const GameResult& game);

}  // namespace petri
