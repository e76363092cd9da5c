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
    std::optional<int> league;
    std::optional<int> turn_ms;
    std::optional<int> first_turn_ms;
    std::optional<int> players;
    std::optional<std::string> game;
    std::optional<std::string> referee;
    std::vector<std::string> parameters;
    std::optional<int> referee_ms;
    std::optional<int> jobs;

    void add_seed_flag(Subcommand& command, const std::string& help = "The map's seed; random if not given");
    void add_rules_flags(Subcommand& command);  // the league and the clock
    void add_league_flag(Subcommand& command);
    void add_time_flags(Subcommand& command);
    void add_players_flag(Subcommand& command);
    void add_game_flags(Subcommand& command);
    void add_jobs_flag(Subcommand& command);

    // `usual`, but for the flags that were given.
    Conditions applied_to(Conditions usual) const;

    // `jobs`, after a warning if there are more than the machine can time fairly.
    int checked_jobs() const;
};

// A game, built and ready to be played.
struct ChosenGame {
    std::shared_ptr<const Referee> referee;
    Conditions conditions;
};

// What the flags do not say is as in `last`, the conditions of a league's last run. Throws Error.
ChosenGame choose_game(const GameOptions& options, const std::optional<Conditions>& last = {});

// Throws Error, naming `what`, if the flags choose another game.
void require_own_game(const GameOptions& options, std::string_view what);

std::vector<BotProgram> find_bots(const std::vector<std::string>& given, const Conditions& conditions);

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
