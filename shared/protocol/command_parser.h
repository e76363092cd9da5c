#pragma once

#include <optional>
#include <string_view>

#include "shared/game/command.h"

namespace petri {

// Reads one line of an answer exactly as the official referee does. A line that gives nothing puts its player out.
std::optional<Command> parse_command(std::string_view line);

}  // namespace petri
