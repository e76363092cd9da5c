#pragma once

#include "bot/strategy/strategy.h"
#include "bot/workbench/opinion.h"

namespace petri {

// The search with `--set`, `--weights`, `--debug` and any number of organisms, which a submission has no room for.
std::unique_ptr<Strategy> make_workbench_search(Settings& settings);

// The same search, to be asked about positions.
std::unique_ptr<engine::Analyst> make_analyst(Settings& settings);

}  // namespace petri
