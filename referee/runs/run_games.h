#pragma once

#include <functional>
#include <optional>

#include "referee/runs/lineup.h"

namespace petri {

// Says which game is next, and keeps the results. It is never called from two threads at once, and every game waits
// for it, so it plays and builds nothing itself.
class Scheduler {
public:
    virtual ~Scheduler() = default;

    // With none, it is asked again after the next result. The run ends when it has none and no result is due.
    virtual std::optional<GameOrder> next() = 0;

    // Results come in any order.
    virtual void take(GameResult game) = 0;

    // Whether it holds any that count, from this run or from the one that this resumes.
    virtual bool has_results() const = 0;
};

// Plays the scheduler's games, `jobs` at once, and hands it those that count. `tick` is called a few times a second,
// and may look at the scheduler. Throws BotError, Interrupted, and Error if the referee keeps failing; what the
// scheduler has taken is still good then.
void run_games(Scheduler& scheduler, Lineup& lineup, int jobs, const std::function<void()>& tick);

}  // namespace petri
