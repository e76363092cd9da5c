#include <fmt/core.h>

#include "referee/cli/game_options.h"
#include "referee/cli/subcommands.h"
#include "referee/games/sdk/sdk_game.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {

void add_game_command(CommandLine& line) {
    const auto choice = std::make_shared<GameChoice>();
    const auto as_json = std::make_shared<bool>();
    Subcommand command =
        line.add("game", "Build another CodinGame game, and say what it is", "petri game SpringChallenge2021");
    command.text("PATH", choice->path, "", "Its repository's folder, a jar or a class path");
    command.flag("--json", *as_json, "Print it as JSON");
    command.on_run([choice, as_json] {
        const std::optional<GameConfig> config = config_of(*choice);
        const SdkGame game = build_sdk_game(*choice);
        Json json{{"jar", game.jar()}, {"build", game.build}};
        std::string words = "Petri's copy, with its libraries, is " + game.jar().string();
        if (config) {
            json.update({{"league", config->top_league},
                         {"min_players", config->fewest_players},
                         {"max_players", config->most_players}});
            const std::string most =
                config->most_players > config->fewest_players ? fmt::format(" to {}", config->most_players) : "";
            words = fmt::format("It is for {}{} players, and its highest league is {}.\n{}", config->fewest_players,
                                most, config->top_league, words);
        }
        print((*as_json ? to_text(json) : printable(words)) + "\n");
        return kExitDone;
    });
}

}  // namespace petri
