#pragma once

#include <string>

#include "shared/game/command.h"

namespace petri {

// The line that a bot prints for `command`, without its line end.
inline std::string to_text(const Command& command) {
    std::string line = "WAIT";
    if (command.verb != Verb::Wait) {
        line = command.verb == Verb::Grow ? "GROW" : "SPORE";
        for (const int number : {command.organ_id, command.target.x, command.target.y}) {
            line += ' ' + std::to_string(number);
        }
    }
    if (command.verb == Verb::Grow) line += ' ' + std::string(name_of(command.type)) + ' ' + letter_of(command.facing);
    return command.message.empty() ? line : line + ' ' + command.message;
}

}  // namespace petri
