#pragma once

#include "referee/league/league_run.h"
#include "referee/tournament/tournament.h"
#include "referee/tuning/tuner.h"
#include "referee/wood/practice.h"

namespace petri {

void play_with_progress(Tournament& tournament);
void play_with_progress(Tuner& tuner, int trials, int jobs);
void play_with_progress(LeagueRun& run, const LeagueStore& store, const Conditions& conditions, int jobs);
void play_with_progress(Practice& practice, Lineup& lineup, int jobs);

}  // namespace petri
