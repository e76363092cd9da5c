#pragma once

#include <charconv>
#include <cstdint>
#include <optional>

#include "generated/strategy_names.h"
#include "referee/bots/bot_program.h"
#include "referee/cli/command_line.h"
#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/rules/map_generator.h"

namespace petri {

constexpr const char* kBotHelp = PETRI_BUILT_IN_NAMES ", a source file, a version in the league, or a command line";

// The flags that every subcommand which plays games has in common.
struct GameOptions {
    std::optional<std::int64_t> seed;
    int league = kFullLeague;
    TimeLimits limits;
    std::optional<int> jobs;

    void add_board_flags(Subcommand& command, const std::string& seed_help = "The map's seed; random if not given");
    void add_time_flags(Subcommand& command);
    void add_jobs_flag(Subcommand& command);

    Conditions conditions() const { return {league, limits}; }

    // `jobs`, after a warning if there are more than the machine can time fairly.
    int checked_jobs() const;
};

std::vector<BotProgram> find_bots(const std::vector<std::string>& given);

// Reads "0,10" or "2/4".
template <typename Number>
bool parse_two_numbers(std::string_view text, char separator, Number& first, Number& second) {
    const char* end = text.data() + text.size();
    const auto head = std::from_chars(text.data(), end, first);
    if (head.ec != std::errc{} || head.ptr == end || *head.ptr != separator) return false;
    const auto tail = std::from_chars(head.ptr + 1, end, second);
    return tail.ec == std::errc{} && tail.ptr == end;
}

// Of --shard, or none if that is empty. Throws Error.
std::optional<Shard> parse_shard(const std::string& text);

}  // namespace petri
