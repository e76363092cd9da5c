#pragma once

#include <string>

#include "referee/games/cellularena/wood/practice.h"

namespace petri {

std::string wood_text(const Practice& practice);
std::string wood_json(const Practice& practice);

}  // namespace petri
