#pragma once

#include <memory>

#include "bot/evaluation/weights.h"
#include "bot/search/tuning.h"
#include "bot/strategy/strategy.h"
#include "bot/workbench/opinion.h"

namespace petri::engine {

constexpr int kUsualEvaluations = 2000;  // for each search, if neither the query nor the settings give a budget

std::unique_ptr<Analyst> make_search_analyst(const Settings& settings, const Weights& weights, const Tuning& tuning);

}  // namespace petri::engine
