#pragma once

#include <vector>

#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/replay/playback.h"
#include "referee/games/cellularena/review/mistake.h"

namespace petri {

// What the analyst makes of one seat's play in one game.
struct GameReview {
    std::vector<double> values;  // the seat's, before each turn
    std::vector<Mistake> mistakes;
    std::vector<int> wrong_guesses;  // their turns
};

// A quick search looks at every turn, and one of `evaluations` at the few that it suspects most.
GameReview review_game(Engine& engine, int evaluations, const Playback& playback, int seat);

}  // namespace petri
