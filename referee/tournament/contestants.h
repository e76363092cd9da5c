#pragma once

#include <deque>
#include <string>
#include <vector>

#include "referee/process/frozen_bot.h"
#include "referee/tournament/settings.h"

namespace petri {

std::deque<FrozenBot> freeze_bots(const std::vector<std::string>& given);

// Gives each bot a name of its own.
std::vector<Contestant> contestants_of(const std::deque<FrozenBot>& bots);

}  // namespace petri
