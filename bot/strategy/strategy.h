#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include "shared/game/command.h"
#include "shared/protocol/input.h"

namespace petri {

using Clock = std::chrono::steady_clock;

// What the command line tells a strategy.
struct Settings {
    std::int64_t seed = 1;
    int milliseconds = 0;                      // to think each turn; 0 keeps to CodinGame's limits
    int evaluations = 0;                       // if not 0, the work for each turn, and the clock is never read
    std::map<std::string, double> parameters;  // a strategy erases those it knows; any left over is an error
    std::string weights_file;                  // a strategy that reads it clears this
    std::ostream* debug = nullptr;
    Clock::time_point (*now)() = Clock::now;  // a test has a clock of its own
};

class Strategy {
public:
    virtual ~Strategy() = default;

    // At most one command for each organism; the runner fills up with WAIT. `received` is when the input began to
    // arrive.
    virtual std::vector<Command> play(const TurnInput& input, Clock::time_point received) = 0;
};

using StrategyMaker = std::unique_ptr<Strategy> (*)(Settings&);

}  // namespace petri
