#pragma once

#include <string_view>
#include <vector>

#include "bot/strategy/strategy.h"

namespace petri {

struct NamedStrategy {
    std::string_view name;
    StrategyMaker make;
};

// petri-bot's `main`: reads the options, then answers turns until the input ends. The first strategy is the default.
int run_bot(int argc, char** argv, const std::vector<NamedStrategy>& strategies);

}  // namespace petri
