#pragma once

// What the served replay is told while a move is made by hand. types.d.ts has the shapes.

#include <string>

#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/games/cellularena/play/hand_games.h"
#include "referee/record/frame.h"

namespace petri {

// `hand` is none unless the game is played by hand.
std::string about_json(const Playback& playback, std::optional<HandSeating> hand);

// The orders as the rules take them, and every order that could be added.
std::string plan_json(const Position& position, int seat, const Move& move);

std::string weighing_json(const WhatIf& what_if, const Position& position);

// The game with its film, after a change.
std::string hand_game_json(const Playback& game, HandSeating seating);

Film hand_film_of(const Playback& game);

}  // namespace petri
