#pragma once

// An analysis for people: in words, and on a film's frames.

#include <string>

#include "referee/games/cellularena/analysis/game_analysis.h"
#include "referee/record/frame.h"

namespace petri {

void add_analysis(Film& film, const Analysis& analysis);

std::string analysis_in_words(const Analysis& analysis, const Playback& playback);
std::string what_if_in_words(const WhatIf& what_if);

// Completes "the move is ...".
std::string soundness_in_words(const WeighedMove& move, const WhatIf& what_if);

}  // namespace petri
