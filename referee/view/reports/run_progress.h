#pragma once

#include "referee/tournament/tournament.h"
#include "referee/tuning/tuner.h"

namespace petri {

void play_with_progress(Tournament& tournament);
void play_with_progress(Tuner& tuner, int trials, int jobs);

}  // namespace petri
