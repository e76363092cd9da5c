#pragma once

#include <chrono>
#include <cstdint>
#include <utility>

#include "referee/support/suspension.h"

namespace petri {

// Wall time in which the referee was not suspended. It moves only when it is told to, a stretch at a time.
class Stopwatch {
public:
    using Wall = std::chrono::steady_clock;

    Wall::duration elapsed() const { return elapsed_; }

    void restart() {
        charge();
        elapsed_ = {};
    }

    // Counts the time since the last call, unless the referee was suspended in it.
    void charge() {
        const Wall::time_point now = Wall::now();
        if (was_suspended(now)) {
            forgive();
        } else {
            elapsed_ += now - std::exchange(mark_, now);
        }
    }

    // Leaves out the time since the last call.
    void forgive() { mark_ = Wall::now(); }

private:
    // Asking is a system call, and no suspension that matters is shorter than this.
    bool was_suspended(Wall::time_point now) {
        if (now - asked_ < std::chrono::milliseconds(2)) return false;
        asked_ = now;
        const std::int64_t known = std::exchange(suspensions_, suspensions_so_far());
        return known != suspensions_;
    }

    std::int64_t suspensions_ = suspensions_so_far();
    Wall::time_point mark_ = Wall::now();
    Wall::time_point asked_ = mark_;
    Wall::duration elapsed_{};
};

}  // namespace petri
