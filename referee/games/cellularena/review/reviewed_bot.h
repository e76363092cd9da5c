#pragma once

// Which program a review's name stands for, and how it played.

#include "referee/bots/bot_program.h"
#include "referee/games/cellularena/review/review.h"
#include "referee/runs/referee.h"

namespace petri {

// A stored run's version of that name, or else what the name means as a BOT. A log may come from anyone, so it is asked
// only where the named file is: its command is never run. Throws Error.
BotProgram reviewed_bot(const GameShelf& shelf, const std::string& name);

// Those of the last game that was analysed.
Conditions conditions_of(const Review& review);

}  // namespace petri
