#include "referee/cli/league_options.h"

#include "referee/games/cellularena/rules/map_generator.h"

namespace petri {

void LeagueOptions::add_conditions_flags(Subcommand& command) {
    command.integer("--league", league, 1, kFullLeague, "1 to 4 are the Wood leagues (as in the last run, at first 5)");
    command.integer("--turn-ms", turn_ms, 0, INT32_MAX,
                    "The time for an answer; 0 is no limit (as in the last run, at first 50)");
    command.integer("--first-turn-ms", first_turn_ms, 0, INT32_MAX, "The same for the first turn (at first 1000)");
}

Conditions LeagueOptions::conditions_in(const LeagueStore& store) const {
    const Conditions last = store.latest_conditions();
    return {league.value_or(last.league),
            {turn_ms.value_or(last.limits.turn), first_turn_ms.value_or(last.limits.first_turn)}};
}

void LeagueOptions::on_run(Subcommand& command, std::function<void()> action) {
    command.text("--dir", folder, "DIR", "The league's folder");
    command.on_run([this, action = std::move(action)] {
        naming_the_store(folder, action);
        return kExitDone;
    });
}

}  // namespace petri
