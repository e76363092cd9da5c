#pragma once

#include <array>
#include <string>
#include <vector>

#include "referee/cellularena/recorded_game.h"
#include "referee/process/frozen_bot.h"

namespace petri {

struct SeatedBot {
    const FrozenBot* bot = nullptr;
    std::vector<std::string> extra_arguments;
};

struct PlayedGame {
    MatchLog log;
    std::array<std::int64_t, 2> peak_memory{};
};

// Plays one game, and plays it again if a bot's file was changed meanwhile. Throws Interrupted.
PlayedGame play_frozen_match(const Position& start, const MatchSetup& setup, const std::array<SeatedBot, 2>& seats);

}  // namespace petri
