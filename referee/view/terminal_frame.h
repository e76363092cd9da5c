#pragma once

#include <string>

#include "referee/record/frame.h"
#include "referee/support/terminal.h"

namespace petri {

// The picture, counters, events and reports as lines of text. Nothing in `frame` can act on the terminal.
// Of `film` it needs the sides, the legend and the step's name, so `frame` need not be among its frames.
std::string draw_frame(const Film& film, const Frame& frame, bool colour, ScreenSize room = {});

}  // namespace petri
