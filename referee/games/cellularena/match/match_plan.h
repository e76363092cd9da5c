#pragma once

#include <array>
#include <optional>
#include <string>

#include "referee/bots/bot_program.h"
#include "referee/games/cellularena/match/match.h"
#include "referee/games/cellularena/replay/fork.h"

namespace petri {

// One game that a user asks for: it goes on from a fork, or else is played on a map file, or else on a seed's board.
struct MatchPlan {
    std::array<BotProgram, 2> bots;
    TimeLimits limits;
    std::optional<std::int64_t> seed;  // random if there is none
    int league = 0;
    std::string map_file;
    std::optional<Fork> fork;

    RecordedGame new_game() const;

    // For play_match. They refer to this plan.
    std::array<BotCommand, 2> commands() const;
};

}  // namespace petri
