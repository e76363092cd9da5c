#pragma once

// A game that was made with CodinGame's SDK. Petri plays its own copy, so that the user may rebuild it during a run.

#include <filesystem>
#include <optional>
#include <string>

#include "referee/runs/referee.h"

namespace petri {

struct SdkGame {
    std::filesystem::path folder;  // in the cache
    std::string build;             // a digest of its classes and libraries

    std::filesystem::path jar() const { return folder / "game.jar"; }
};

// From a repository's folder, a jar or a class path. Nothing is built twice. Throws Error.
SdkGame build_sdk_game(const GameChoice& choice);

// One that this user has built before.
std::optional<SdkGame> known_sdk_game(const std::string& build);

// What a repository's config folder says.
struct GameConfig {
    int top_league = 1;
    int fewest_players = 2;
    int most_players = kMostPlayers;
};

// With the players of `league`, or else of the top one. None for a jar or a class path. Throws Error.
std::optional<GameConfig> config_of(const GameChoice& choice, std::optional<int> league = {});

// The command that runs one of Petri's classes, with `jar` on its class path too. Throws Error if there is no JDK.
std::vector<std::string> java_command(const std::string& main_class, const std::filesystem::path& jar = {});

}  // namespace petri
