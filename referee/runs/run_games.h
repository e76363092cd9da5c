#pragma once

#include <functional>

#include "referee/runs/lineup.h"
#include "referee/runs/scheduler.h"

namespace petri {

// Plays the scheduler's games, `jobs` at once, and hands it those that count. `tick` is called a few times a second,
// and may look at the scheduler. Throws BotError and Interrupted; what the scheduler has taken is still good then.
void run_games(Scheduler& scheduler, Lineup& lineup, int jobs, const std::function<void()>& tick);

}  // namespace petri
