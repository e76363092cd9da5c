#pragma once

#include "referee/record/frame.h"

namespace petri {

// Lets the user step through `film` with the page's keys, until they quit. The terminal is restored on every exit.
// Returns false, having shown nothing, unless there is a terminal both to draw on and to read keys from.
bool play_in_terminal(const Film& film);

}  // namespace petri
