#pragma once

#include <string>

#include "bot/search/tree.h"

namespace petri {

// What `--debug` prints for a turn. The lines that begin with @ are for the replay page.
std::string thoughts(const Tree& tree, const JointAction& chosen);

}  // namespace petri
