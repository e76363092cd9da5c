#pragma once

// What a bot answers when it is sent a seat's recorded input. The game goes on as recorded, whatever it says.

#include <vector>

#include "referee/games/transcript/transcript.h"

namespace petri {

struct TranscriptRerun {
    struct Step {
        int turn = 0;
        Answer recorded;
        Answer now;

        bool differs() const {
            return now.status != recorded.status || (!now.is_missing() && now.lines != recorded.lines);
        }
    };

    int seat = 0;
    std::vector<Step> steps;  // they stop at the first timeout or crash
};

TranscriptRerun rerun(const Transcript& transcript, int seat, int last_turn, const BotCommand& bot, int limit_ms);

}  // namespace petri
