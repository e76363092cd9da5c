#pragma once

// A game as JSON Lines to learn from. Each line stands alone: a position, what both played there, and how the game
// ended. docs/formats.md has the fields.

#include <string>

#include "referee/games/cellularena/replay/playback.h"

namespace petri {

struct GameLabel {
    std::int64_t id = 0;
    std::array<std::string, 2> names;
};

// A line for each turn, but for those that a fork took over from other players.
// `with_inputs` adds the text that a bot would be sent.
std::string position_lines(const Playback& game, const GameLabel& label, bool with_inputs);

}  // namespace petri
