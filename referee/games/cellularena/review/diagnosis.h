#pragma once

#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/review/mistake.h"

namespace petri {

// Why `played` is worse than `best`.
Diagnosis diagnose(Engine& engine, int evaluations, const Position& position, int seat, const Move& played,
                   const Move& best);

}  // namespace petri
