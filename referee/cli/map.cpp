#include <fmt/core.h>

#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/support/output.h"

namespace petri {

void add_map(CommandLine& line) {
    const auto options = std::make_shared<GameOptions>();
    Subcommand command =
        line.add("map", "Print a seed's board as a file that --map reads", "petri map --seed 12 > board.txt");
    options->add_seed_flag(command);
    options->add_league_flag(command);
    command.on_run([options] {
        const int league = choose_game(*options).conditions.league;
        const std::int64_t seed = options->seed.value_or(random_seed());
        print(map_text(generate_map(seed, league)) + fmt::format("// league {}, seed {}\n", league, seed));
        return kExitDone;
    });
}

}  // namespace petri
