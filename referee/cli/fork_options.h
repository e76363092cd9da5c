#pragma once

#include <optional>
#include <string>

#include "referee/cli/command_line.h"
#include "referee/games/cellularena/replay/catching_up.h"

namespace petri {

// The flags with which a match plays on from a logged game.
struct ForkOptions {
    std::string log;
    std::optional<int> turn;
    std::optional<int> seat;
    std::optional<std::string> play;

    void add_flags(Subcommand& command);

    // None without --from. Throws Error if the flags do not go together, or do not suit the log.
    std::optional<Fork> fork() const;
};

}  // namespace petri
