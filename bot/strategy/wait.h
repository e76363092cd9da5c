#pragma once

#include "bot/strategy/strategy.h"

namespace petri {

// Never grows.
inline std::unique_ptr<Strategy> make_wait(Settings& /*settings*/) {
    struct Wait : Strategy {
        std::vector<Command> play(const TurnInput& /*input*/, Clock::time_point /*received*/) override { return {}; }
    };
    return std::make_unique<Wait>();
}

}  // namespace petri
