#pragma once

#include "bot/strategy/strategy.h"

namespace petri {

// Each organism makes a legal move at random: first the kind of organ, then the place.
std::unique_ptr<Strategy> make_random(Settings& settings);

}  // namespace petri
