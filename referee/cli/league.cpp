#include "referee/cli/league_options.h"
#include "referee/cli/subcommands.h"

namespace petri {

void add_league(CommandLine& line) {
    Subcommand league = line.add("league", "Keep every version of your bot, and rate them all",
                                 "petri league add mine.py && petri league run --games 200");
    add_league_version_commands(league);
    add_league_run(league);
    add_league_show(league);
    add_league_batch_commands(league);
}

}  // namespace petri
