#pragma once

#include <chrono>
#include <cstdint>
#include <utility>

#include "referee/support/suspension.h"

namespace petri {

// Wall time, less what the bot is not to blame for. It moves only when it is told to, a stretch at a time.
class TurnClock {
public:
    using Wall = std::chrono::steady_clock;

    Wall::duration elapsed() const { return elapsed_; }

    // Counts the time since the last call, unless the referee was suspended in it.
    void charge() {
        const Wall::time_point now = Wall::now();
        if (const std::int64_t known = std::exchange(suspensions_, suspensions_so_far()); known != suspensions_) {
            forgive();
        } else {
            elapsed_ += now - std::exchange(mark_, now);
        }
    }

    // Leaves out the time since the last call.
    void forgive() { mark_ = Wall::now(); }

private:
    std::int64_t suspensions_ = suspensions_so_far();
    Wall::time_point mark_ = Wall::now();
    Wall::duration elapsed_{};
};

}  // namespace petri
