#pragma once

#include <string>

#include "referee/runs/lineup.h"
#include "referee/wood/practice.h"

namespace petri {

void play_with_progress(Practice& practice, Lineup& lineup, int jobs);

std::string wood_text(const Practice& practice);
std::string wood_json(const Practice& practice);

}  // namespace petri
