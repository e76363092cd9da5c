#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/play/hand_games.h"
#include "referee/games/cellularena/review/game_shelf.h"

namespace petri {

struct GameSearch {
    std::string words;  // each must be in a game's row, in any case
    std::int64_t page = 1;
};

// `place` says what is being served.
std::string home_page(const std::string& place, const GameShelf& shelf, const std::vector<HandGame>& hand_games,
                      const GameSearch& search);

}  // namespace petri
