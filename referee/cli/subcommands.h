#pragma once

#include "referee/cli/command_line.h"

namespace petri {

// One source file each.

}  // namespace petri
