#include "referee/cli/game_options.h"

#include <algorithm>

#include <fmt/core.h>

#include "referee/process/cores.h"
#include "referee/runs/league/named_bots.h"
#include "referee/runs/tournament/schedule.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {

void GameOptions::add_board_flags(Subcommand& command, const std::string& seed_help) {
    command.integer64("--seed", seed, seed_help);
    command.integer("--league", league, 1, kFullLeague, "1 to 4 are the Wood leagues, 5 is Bronze to Legend");
}

void GameOptions::add_time_flags(Subcommand& command) {
    command.integer("--turn-ms", limits.turn, 0, INT32_MAX, "The time for an answer; 0 is no limit");
    command.integer("--first-turn-ms", limits.first_turn, 0, INT32_MAX, "The same for the first turn");
}

void GameOptions::add_jobs_flag(Subcommand& command) {
    command.integer("--jobs", jobs, 1, 1024, "Games to play at once; by default one for each physical core");
}

int GameOptions::checked_jobs() const {
    const int cores = usable_cores();
    if (jobs > cores) {
        log_warning(
            fmt::format("{} jobs on {}: bots will wait for a core, so those that read the wall clock think less", *jobs,
                        count_of(cores, "core")));
    }
    return jobs.value_or(cores);
}

std::vector<BotProgram> find_bots(const std::vector<std::string>& given) {
    std::vector<BotProgram> bots;
    std::ranges::transform(given, std::back_inserter(bots), find_bot_or_version);
    return bots;
}

std::optional<Shard> parse_shard(const std::string& text) {
    if (text.empty()) return std::nullopt;
    Shard shard;
    if (!parse_two_numbers(text, '/', shard.number, shard.count) || shard.number < 1 || shard.number > shard.count ||
        shard.count > kMostPairs)
        throw Error(fmt::format("--shard takes I/N with I from 1 to N, such as 2/4, not {}", quote(text)));
    return shard;
}

}  // namespace petri
