#pragma once

#include <filesystem>
#include <string>

#include "referee/games/cellularena/review/game_review.h"

namespace petri {

// Reviews that are kept in the user's cache, by the game's moves and by the programs that reviewed it.
class ReviewCache {
public:
    explicit ReviewCache(int evaluations);

    // Reviews the game, unless that has been done. Any number of threads and processes may ask at once.
    GameReview review_of(const Playback& playback, int seat) const;

private:
    std::filesystem::path file_for(const Playback& playback, int seat) const;

    int evaluations_;
    std::string reviewer_;
};

}  // namespace petri
