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
    options->add_board_flags(command);
    command.on_run([options] {
        const std::int64_t seed = options->seed.value_or(random_seed());
        print(map_text(generate_map(seed, options->league)) +
              fmt::format("// league {}, seed {}\n", options->league, seed));
        return kExitDone;
    });
}

}  // namespace petri
