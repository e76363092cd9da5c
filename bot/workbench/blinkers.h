#pragma once

#include <limits>

#include "bot/strategy/strategy.h"

namespace petri {

// What a weak player overlooks. It is shown less than there is, but never so that it would send an illegal command.
struct Blinkers {
    static constexpr int kAll = std::numeric_limits<int>::max();

    int sight = kAll;      // it misses the sources that are more steps than this from its organs, as the crow flies
    int attention = kAll;  // the organisms that it moves in a turn
    int hoard = 0;         // it keeps back this much of B, C and D, which pay for all but BASIC organs
};

std::unique_ptr<Strategy> with_blinkers(const Blinkers& blinkers, std::unique_ptr<Strategy> player);

}  // namespace petri
