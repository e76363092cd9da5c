#pragma once

#include "bot/strategy/strategy.h"

namespace petri {

// The search with `--set`, `--debug` and any number of organisms, which a submission has neither use nor room for.
std::unique_ptr<Strategy> make_workbench_search(Settings& settings);

}  // namespace petri
