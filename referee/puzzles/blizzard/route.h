#pragma once

#include <optional>
#include <string>

#include "referee/puzzles/blizzard/blizzard.h"
#include "referee/puzzles/common/work.h"

namespace petri::blizzard {

// A move is a letter of NESW, or this.
constexpr char kStay = '.';

Coord moved(Coord cell, char move);

// The headings of the blizzards on a cell.
std::string blizzards_at(const Valley& valley, Coord cell, int minute);

// The moves of a quickest way from `start`, where the traveller stands at `minute`, to `goal`.
std::optional<std::string> quickest_route(const Valley& valley, Coord start, int minute, Coord goal, Work& work);

}  // namespace petri::blizzard
