#pragma once

// Reads the "view" of a frame in a replay from CodinGame: the text that the site's viewer draws from.

#include <array>
#include <optional>

#include "referee/games/cellularena/rules/position.h"
#include "referee/support/json_reader.h"

namespace petri {

// From the first frame. None if it is not of Cellularena.
std::optional<Position> start_in_view(const JsonValue& frame);

// From the second frame of a turn, if it tells them.
std::optional<std::array<Stock, 2>> stocks_in_view(const JsonValue& frame);

// From the last frame, if it has the end screen.
std::optional<std::array<int, 2>> scores_in_view(const JsonValue& frame);

}  // namespace petri
