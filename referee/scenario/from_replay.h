#pragma once

// A turn of a logged game as a test for a bot.

#include <string>

#include "referee/games/cellularena/analysis/what_if.h"

namespace petri {

struct Exercise {
    int turn = 0;  // on which the move is played
    int seat = 0;
    Move solution;
    double played_cost = 0;  // of the recorded move beside the solution, by the thorough search

    // With room to spare above the least that a scenario allows.
    bool is_confirmed_mistake() const { return played_cost >= 1.5 * kSmallestMistake; }

    // What a move may cost and still pass.
    double allowance() const;
};

// Has the thorough search weigh the recorded move against `solution`.
Exercise exercise_at(const Playback& playback, int turn, int seat, const Move& solution);

// Both seats play as recorded up to the exercise's turn, so that a bot can read along and be in the state that it was
// in.
std::string scenario_text(const Playback& playback, const Exercise& exercise, const std::string& about);

}  // namespace petri
