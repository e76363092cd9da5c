#pragma once

#include <vector>

#include "shared/game/coord.h"

namespace petri {

// The distinct cells of `targets`, in the order in which their organs get ids. The official referee
// groups a turn's targets in a Java HashMap and walks through it, so this is that table's order.
std::vector<Coord> in_id_order(const std::vector<Coord>& targets);

}  // namespace petri
