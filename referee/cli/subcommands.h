#pragma once

#include "referee/cli/command_line.h"

namespace petri {

// One source file each.
void add_match(CommandLine& line);
void add_map(CommandLine& line);
void add_replay(CommandLine& line);

}  // namespace petri
