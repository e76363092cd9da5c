#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/games/cellularena/rules/recorded_game.h"
#include "referee/process/answerer.h"
#include "referee/process/launch.h"

namespace petri {

// Asks player 0, then player 1, at the limits of the game's set-up, and plays their answers.
TurnEvents play_next_turn(RecordedGame& game, Answerer& first, Answerer& second);

struct MatchListeners {
    std::function<void(const TurnEvents&)> after_turn;
    bool lingers = false;  // after_turn takes a while, for which both bots are paused
};

// Starts both commands and plays `game` to its end.
// On Ctrl-C it throws Interrupted, and `game` holds the turns played.
std::array<ProcessReport, 2> play_match(RecordedGame& game, std::array<BotCommand, 2> commands,
                                        const MatchListeners& listeners = {});

}  // namespace petri
