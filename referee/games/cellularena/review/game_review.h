#pragma once

#include <vector>

#include "referee/games/cellularena/analysis/analysis_cache.h"
#include "referee/games/cellularena/replay/playback.h"
#include "referee/games/cellularena/review/mistake.h"

namespace petri {

// What the analyst makes of one seat's play in one game.
struct GameReview {
    std::vector<double> values;  // the seat's, before each turn
    std::vector<Mistake> mistakes;
    std::vector<int> wrong_guesses;  // their turns
    std::vector<Chance> chances;
};

// Reviews that are kept in the user's cache, by the game's moves.
class ReviewCache {
public:
    explicit ReviewCache(int evaluations) : evaluations_(evaluations) {}

    // Reviews the game, unless that has been done. Any number of threads and processes may ask at once.
    GameReview review_of(const Playback& playback, int seat) const;

private:
    int evaluations_;
    AnalysisCache cache_{"reviews"};
};

}  // namespace petri
