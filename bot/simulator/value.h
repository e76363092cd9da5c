#pragma once

// The value network of Petri's own bot. It has a header of its own, since its weights take much of a submission's room.

#include "bot/simulator/simulator.h"

namespace petri::sim {

// How well `player` stands, from -1 to 1. A won game is worth 0.8 or more. The first call unpacks the weights.
float value(const State& state, int player);

}  // namespace petri::sim
