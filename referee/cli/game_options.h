#pragma once

#include <cstdint>
#include <optional>

#include "generated/strategy_names.h"
#include "referee/cli/command_line.h"
#include "referee/games/cellularena/log/match_log.h"
#include "referee/games/cellularena/rules/map_generator.h"

namespace petri {

constexpr const char* kBotHelp = PETRI_BUILT_IN_NAMES ", a source file, or a command line";

// The flags that every subcommand which plays games has in common.
struct GameOptions {
    std::optional<std::int64_t> seed;
    int league = kFullLeague;
    TimeLimits limits;
    std::optional<int> jobs;

    void add_board_flags(Subcommand& command, const std::string& seed_help = "The map's seed; random if not given");
    void add_time_flags(Subcommand& command);
    void add_jobs_flag(Subcommand& command);

    // `jobs`, after a warning if there are more than the machine can time fairly.
    int checked_jobs() const;
};

}  // namespace petri
