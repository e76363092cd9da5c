#pragma once

#include <array>

#include "referee/cli/command_line.h"

namespace petri {

void add_new(CommandLine& line);
void add_match(CommandLine& line);
void add_map(CommandLine& line);
void add_game_command(CommandLine& line);
void add_tournament(CommandLine& line);
void add_report(CommandLine& line);
void add_merge(CommandLine& line);
void add_tune(CommandLine& line);
void add_league(CommandLine& line);
void add_build(CommandLine& line);
void add_submission(CommandLine& line);
void add_referee(CommandLine& line);
void add_replay(CommandLine& line);
void add_review(CommandLine& line);
void add_export(CommandLine& line);
void add_scenario(CommandLine& line);
void add_serve(CommandLine& line);
void add_solve(CommandLine& line);
void add_wood(CommandLine& line);

struct NamedSubcommand {
    std::string_view name;
    void (*add)(CommandLine&);
    bool needs_rules = false;  // Cellularena's
};

// In the order of the help.
inline constexpr std::array kSubcommands{
    NamedSubcommand{"new", add_new, true},         NamedSubcommand{"match", add_match},
    NamedSubcommand{"map", add_map, true},         NamedSubcommand{"wood", add_wood, true},
    NamedSubcommand{"game", add_game_command},     NamedSubcommand{"tournament", add_tournament},
    NamedSubcommand{"report", add_report},         NamedSubcommand{"league", add_league},
    NamedSubcommand{"replay", add_replay},         NamedSubcommand{"review", add_review, true},
    NamedSubcommand{"serve", add_serve},           NamedSubcommand{"scenario", add_scenario, true},
    NamedSubcommand{"solve", add_solve},           NamedSubcommand{"tune", add_tune},
    NamedSubcommand{"merge", add_merge},           NamedSubcommand{"build", add_build},
    NamedSubcommand{"submission", add_submission}, NamedSubcommand{"referee", add_referee, true},
    NamedSubcommand{"export", add_export, true},
};

// The one file for a built-in strategy.
std::string_view submission_of(std::string_view strategy);

// The official runner's long flags have one dash, as in -p1, which CLI11 cannot read.
std::vector<std::string> with_java_flags_respelt(std::vector<std::string> arguments);

}  // namespace petri
