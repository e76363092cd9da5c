#pragma once

// The home page's lists of games.

#include <string>

#include "referee/games/cellularena/play/hand_games.h"
#include "referee/view/served/game_search.h"

namespace petri {

// As much of a name as a list has room for.
std::string listed_name(const std::string& name);

std::string search_form_html(const GameFinder& finder);
std::string found_games_html(const GameShelf& shelf, const GameFinder& finder);

// The latest few.
std::string hand_games_html(const GameShelf& shelf, const HandGames& hand_games);

}  // namespace petri
