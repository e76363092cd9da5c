#include "referee/cli/game_options.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/games/referees.h"
#include "referee/games/sdk/sdk_game.h"
#include "referee/process/cores.h"
#include "referee/runs/league/named_bots.h"
#include "referee/runs/tournament/schedule.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/view/reports/wording.h"

namespace petri {

namespace {

GameChoice checked_choice(GameChoice choice) {
    if (choice.is_own() && !choice.parameters.empty())
        throw Error("--parameter is for another game's referee: name that with --game or --referee");
    for (const std::string& parameter : choice.parameters) {
        if (parameter.find('=') == std::string::npos || parameter.starts_with('=') || one_line(parameter) != parameter)
            throw Error("--parameter takes NAME=VALUE on one line, not " + quote(parameter));
        if (trimmed(parameter.substr(0, parameter.find('='))) == "seed")
            throw Error("give the seed with --seed, not --parameter");
    }
    return choice;
}

// None of these is surely a mistake.
void warn_of_doubtful_choice(const GameOptions& options, const Conditions& usual) {
    const GameChoice& choice = usual.choice;
    if (!choice.command.empty() && (options.turn_ms || options.first_turn_ms))
        log_warning("--turn-ms and --first-turn-ms have no effect with --referee, which keeps the clock itself");
    if (choice.path.empty()) return;
    const bool has_config = config_of(choice).has_value();
    if (has_config && options.league > usual.league)
        log_warning(fmt::format("the game's highest league seems to be {}, not {}", usual.league, *options.league));
    if (!has_config && !options.league)
        log_warning(
            "only a game's folder says which leagues it has, so this is league 1; choose another with --league");
}

// The same path or command is taken for the same game, though it may have been rebuilt. Elsewhere it must be a copy.
void require_game_of_league(const Conditions& now, const Conditions& last) {
    const auto place_of = [](const GameChoice& choice) {
        return choice.command + (std::filesystem::path(choice.folder) / choice.path / "").lexically_normal().string();
    };
    if (now.rules == last.rules || (!now.choice.is_own() && place_of(now.choice) == place_of(last.choice))) return;
    throw Error(fmt::format("a league holds one game, and this one holds {}: choose another --dir",
                            last.choice.is_own() ? "Cellularena" : game_name(last)));
}

}  // namespace

void GameOptions::add_seed_flag(Subcommand& command, const std::string& help) {
    command.integer64("--seed", seed, help);
}

void GameOptions::add_rules_flags(Subcommand& command) {
    add_league_flag(command);
    add_time_flags(command);
}

void GameOptions::add_league_flag(Subcommand& command) {
    command.integer("--league", league, 1, 19,
                    "In Cellularena 1 to 4 are the Wood leagues, and 5 is Bronze to Legend (the highest)");
}

void GameOptions::add_time_flags(Subcommand& command) {
    command.integer("--turn-ms", turn_ms, TimeLimits::kReferees, INT32_MAX,
                    "The time for an answer; 0 is no limit, and -1 the game's own (50 in Cellularena)");
    command.integer("--first-turn-ms", first_turn_ms, TimeLimits::kReferees, INT32_MAX,
                    "The same for the first turn (1000 in Cellularena)");
}

void GameOptions::add_players_flag(Subcommand& command) {
    command.integer("--players", players, 2, kMostPlayers, "The seats in a game (the fewest that the game allows)");
}

void GameOptions::add_game_flags(Subcommand& command) {
    command.text("--game", game, "PATH", "Play another CodinGame game: its repository's folder, a jar or a class path");
    command.text("--referee", referee, "COMMAND", "Play under a referee that was made for cg-brutaltester");
    command.exclude("--game", "--referee");
    command.texts("--parameter", parameters, "NAME=VALUE", "Hand this to that game's referee");
    command.integer("--referee-ms", referee_ms, 0, INT32_MAX,
                    "When to give that referee up for hung (20000 a turn for --game, 120000 a game for --referee)");
}

Conditions GameOptions::applied_to(Conditions usual) const {
    const auto set_limit = [&](int& limit, std::optional<int> given, int own) {
        if (given && usual.choice.command.empty())
            limit = given == TimeLimits::kReferees && usual.choice.is_own() ? own : *given;
    };
    set_limit(usual.limits.turn, turn_ms, TimeLimits().turn);
    set_limit(usual.limits.first_turn, first_turn_ms, TimeLimits().first_turn);
    usual.league = league.value_or(usual.league);
    usual.players = players.value_or(usual.players);
    return usual;
}

ChosenGame choose_game(const GameOptions& options, const std::optional<Conditions>& last) {
    if (options.game == "" || options.referee == "")
        throw Error(options.game ? "--game is empty" : "--referee is empty");
    GameChoice choice{options.game.value_or(""), options.referee.value_or(""), options.parameters};
    if (!choice.is_own()) choice.folder = std::filesystem::current_path();
    if (last && choice.is_own()) choice = last->choice;
    if (last) choice.parameters = options.parameters.empty() ? last->choice.parameters : options.parameters;
    ChosenGame game{referee_for(checked_choice(choice), options.referee_ms)};
    Conditions usual = game.referee->usual_conditions();
    if (last) {
        require_game_of_league(usual, *last);
        usual = {last->league, last->limits, last->players, usual.rules, usual.choice};
    } else {
        warn_of_doubtful_choice(options, usual);
    }
    game.conditions = options.applied_to(usual);
    game.referee->require_playable(game.conditions);
    return game;
}

void require_own_game(const GameOptions& options, std::string_view what) {
    if (options.game || options.referee)
        throw Error(fmt::format("{} needs Cellularena's rules, so it cannot go with --game or --referee", what));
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

std::vector<BotProgram> find_bots(const std::vector<std::string>& given, const Conditions& conditions) {
    std::vector<BotProgram> bots;
    std::ranges::transform(given, std::back_inserter(bots), find_bot_or_version);
    const auto stranger = std::ranges::find_if(bots, &BotProgram::is_for_another_game);
    if (stranger != bots.end() && conditions.choice.is_own())
        log_warning(stranger->name +
                    " is from a league of another game, but without --game or --referee this is Cellularena");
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
