#pragma once

#include <limits>

#include "bot/strategy/strategy.h"

namespace petri {

// What a weak player overlooks. It is shown fewer sources and proteins than there are, and not all of its commands are
// sent. None of that can make a command illegal.
struct Blinkers {
    static constexpr int kAll = std::numeric_limits<int>::max();

    Stock hoard;           // the proteins that it keeps back
    int sight = kAll;      // it misses the sources that are more steps than this from its organs, walls or no walls
    int attention = kAll;  // the most organisms that it moves in a turn
};

std::unique_ptr<Strategy> with_blinkers(const Blinkers& blinkers, std::unique_ptr<Strategy> player);

}  // namespace petri
