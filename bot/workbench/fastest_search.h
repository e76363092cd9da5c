#pragma once

#include "bot/strategy/strategy.h"
#include "bot/workbench/opinion.h"

namespace petri {

// The search with AVX2 if this processor has it, and the portable one if not. Both play the same moves.
std::unique_ptr<Strategy> make_fastest_search(Settings& settings);
std::unique_ptr<engine::Analyst> make_fastest_analyst(Settings& settings);

}  // namespace petri
