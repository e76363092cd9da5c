#pragma once

#include "bot/strategy/strategy.h"

namespace petri {

constexpr int kTopLevel = 10;

// The opponent of a `level` from 1 to kTopLevel. None reads the clock. See docs/levels.md.
std::unique_ptr<Strategy> make_level(int level, Settings& settings);

}  // namespace petri
