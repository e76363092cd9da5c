#pragma once

#include "bot/search/sealed_plan.h"

namespace petri {

// Goes on with `plan`, for as long as the tree would take over so many evaluations.
inline SealedPlan planned(const State& state, int side, int evaluations, SealedPlan plan = SealedPlan()) {
    plan.resume(state, side);
    for (; evaluations > 0; evaluations -= SealedPlan::kEvaluationsPerTrial) plan.try_a_change();
    return plan;
}

}  // namespace petri
