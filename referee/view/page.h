#pragma once

#include <string>

#include "referee/record/frame.h"

namespace petri {

// One HTML file that plays `film`, and needs nothing else.
std::string page_of(const Film& film);

}  // namespace petri
