#pragma once

#include <iostream>

#include "bot/strategy/strategy.h"
#include "shared/protocol/command_writer.h"

namespace petri {

// Plays on stdin and stdout until the input ends. `turns_played` came before the first input.
inline void answer_turns(Strategy& strategy, bool (*read)(std::istream&, TurnInput&), int turns_played) {
    std::ios::sync_with_stdio(false);
    TurnInput input{turns_played};
    // The last turn's line end is still in the buffer; what follows it is the first sign of a new turn.
    while (!(std::cin >> std::ws).eof()) {
        const auto received = Clock::now();
        if (!read(std::cin, input)) return;
        std::vector<Command> commands = strategy.play(input, received);
        commands.resize(input.organisms);
        for (const Command& command : commands) std::cout << to_text(command) << '\n';
        std::cout.flush();
    }
}

}  // namespace petri
