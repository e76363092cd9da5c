#pragma once

#include <functional>
#include <optional>
#include <string>

#include "referee/cli/game_options.h"
#include "referee/runs/league/league_table.h"

namespace petri {

// What the subcommands of `league` share.
struct LeagueOptions {
    std::string folder{kDefaultLeagueFolder};
    GameOptions game;

    // Those of the league's last run, but for the flags that were given. The first builds nothing.
    Conditions conditions_in(const Store& store) const {
        return game.applied_to(current_conditions(store, cellularena()));
    }
    ChosenGame game_in(const Store& store) const { return choose_game(game, current_conditions(store, cellularena())); }

    Store open(Store::Access access) const { return {folder, RunKind::League, access}; }

    // Adds --dir. `action` must keep this object alive.
    void on_run(Subcommand& command, std::function<void()> action);
};

void add_league_version_commands(Subcommand& league);

}  // namespace petri
