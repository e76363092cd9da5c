#pragma once

#include "referee/games/cellularena/wood/practice.h"
#include "referee/runs/league/league_run.h"
#include "referee/runs/tournament/tournament.h"
#include "referee/runs/tuning/tuner.h"

namespace petri {

void play_with_progress(Tournament& tournament);
void play_with_progress(Tuner& tuner, int trials, std::optional<Shard> shard, int jobs);
void play_with_progress(LeagueRun& run, const Store& store, const Conditions& conditions, int jobs);
void play_with_progress(Practice& practice, Lineup& lineup, int jobs);

}  // namespace petri
