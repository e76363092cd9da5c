#pragma once

#include <memory>
#include <optional>

#include "referee/runs/referee.h"

namespace petri {

// It builds nothing yet. `patience_ms` is how long another game's referee may keep Petri waiting; 0 is for ever.
std::shared_ptr<const Referee> referee_for(const GameChoice& choice, std::optional<int> patience_ms = {});

}  // namespace petri
