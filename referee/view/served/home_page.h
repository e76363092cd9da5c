#pragma once

#include <string>

#include "referee/games/cellularena/play/hand_games.h"
#include "referee/view/served/game_search.h"

namespace petri {

// `place` says what is being served.
std::string home_page(const std::string& place, const GameShelf& shelf, const HandGames& hand_games,
                      const GameSearch& search);

}  // namespace petri
