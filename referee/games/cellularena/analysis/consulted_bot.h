#pragma once

#include <functional>
#include <vector>

#include "referee/bots/bot_program.h"
#include "referee/games/cellularena/analysis/game_analysis.h"

namespace petri {

// A bot that the user names, to be asked about a logged game. It is started anew for each question.
struct ConsultedBot {
    BotProgram program;
    const Playback& playback;
    int limit_ms = 0;
    std::function<void(int seat, std::string_view bytes)> on_stderr;

    // The seat that it played, if the log shows which; otherwise both.
    std::vector<int> own_seats() const;

    Rerun feed(int seat, int last_turn) const;

    // Both throw Error if the bot fails. Only an Engine can weigh a move.
    Analysis analysis() const;
    WhatIf weigh(int turn, int seat, const Move& tried) const;
};

}  // namespace petri
