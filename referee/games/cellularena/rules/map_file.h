#pragma once

// A position as text that a person can draw. docs/formats.md has the format.

#include <string>
#include <string_view>

#include "referee/games/cellularena/rules/position.h"

namespace petri {

constexpr int kMapVersion = 1;

// Both throw Error with the line and column. `file` names the text in errors.
Position parse_map(std::string_view text, const std::string& file);
Position read_map(const std::string& path);

// Text that parse_map turns into exactly this position.
std::string map_text(const Position& position);

}  // namespace petri
