#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/games/cellularena/rules/position.h"

namespace petri {

// `seat`'s answer from commands that a person typed after `flag`, parted by semicolons or line ends. Organisms that get
// no command wait. Throws Error for what is not a command, or for more commands than organisms.
std::vector<std::string> typed_answer(std::string_view flag, std::string_view text, const Position& position, int seat);

}  // namespace petri
