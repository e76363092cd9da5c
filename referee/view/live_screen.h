#pragma once

#include <chrono>

#include "referee/record/frame.h"

namespace petri {

// Shows frames on stdout as they are made. On a terminal each replaces the one before, at a pace that can be
// watched, and the last stays. In a pipe they follow one another without delay.
class LiveScreen {
public:
    // Throws Interrupted. The terminal is as it was between calls, so nothing is left to restore.
    void show(const Film& film, const Frame& frame);

private:
    void wait_for_turn();

    int frames_shown_ = 0;
    int lines_shown_ = 0;
    std::chrono::steady_clock::time_point next_due_;
};

}  // namespace petri
