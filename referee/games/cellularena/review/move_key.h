#pragma once

#include <string>

#include "referee/games/cellularena/replay/playback.h"

namespace petri {

// Equal for one answer in one position, from either seat and in any mirror image.
std::string move_key(const Playback& playback, int turn, int seat);

}  // namespace petri
