#pragma once

#include <functional>
#include <optional>
#include <string>

#include "referee/cli/command_line.h"
#include "referee/runs/store/store.h"

namespace petri {

// What the subcommands of `league` share.
struct LeagueOptions {
    std::string folder{kDefaultLeagueFolder};
    std::optional<int> league;
    std::optional<int> turn_ms;
    std::optional<int> first_turn_ms;

    void add_conditions_flags(Subcommand& command);

    // Those of the league's last run, but for the flags that were given.
    Conditions conditions_in(const Store& store) const;

    Store open(Store::Access access) const { return {folder, RunKind::League, access}; }

    // Adds --dir. `action` must keep this object alive.
    void on_run(Subcommand& command, std::function<void()> action);
};

void add_league_version_commands(Subcommand& league);

}  // namespace petri
