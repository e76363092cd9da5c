#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/replay/playback.h"
#include "referee/process/answerer.h"

namespace petri {

// What a bot answers when it is sent a seat's recorded input. The game goes on as recorded, whatever it says.
struct Rerun {
    int seat = 0;
    int first_turn = 1;
    std::vector<Answer> answers;  // they stop at the first timeout or crash

    int last_turn() const { return first_turn + static_cast<int>(answers.size()) - 1; }
    const Answer& answer(int turn) const { return answers.at(turn - first_turn); }
};

Rerun rerun(const Playback& playback, int seat, int last_turn, Answerer& bot, int limit_ms);

// The seat's own turns on which it did not give the recorded commands. Messages, spacing and spellings do not count.
std::vector<int> differing_turns(const Rerun& rerun, const Playback& playback);

std::string rerun_in_words(const Rerun& rerun, const Playback& playback, const std::string& bot_name);

}  // namespace petri
