#include "referee/cli/game_options.h"

#include <random>

namespace petri {

void GameOptions::add_board_flags(Subcommand& command, const std::string& seed_help) {
    command.integer64("--seed", seed, seed_help);
    command.integer("--league", league, 1, kFullLeague, "1 to 4 are the Wood leagues, 5 is Bronze to Legend");
}

void GameOptions::add_time_flags(Subcommand& command) {
    command.integer("--turn-ms", limits.turn, 0, INT32_MAX, "The time for an answer; 0 is no limit");
    command.integer("--first-turn-ms", limits.first_turn, 0, INT32_MAX, "The same for the first turn");
}

// Short enough to type again, and never 0, for which the official referee has no fixed map.
std::int64_t random_seed() { return 1 + std::random_device()() % 999'999'999; }

}  // namespace petri
