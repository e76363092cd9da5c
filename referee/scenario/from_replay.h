#pragma once

#include <string>

#include "referee/replay/playback.h"

namespace petri {

// A scenario file for the position after `turn`, in which the game must not be over. Both seats play on as recorded
// for up to ten turns, and a bot in `seat` is expected to end with at least the lead that was reached there.
std::string scenario_text(const Playback& playback, int turn, int seat);

}  // namespace petri
