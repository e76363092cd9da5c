#pragma once

// How a bot comes into a league, and leaves it.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "referee/bots/versions/version.h"
#include "referee/runs/store/store.h"

namespace petri {

struct Admission {
    enum class Outcome : std::uint8_t { Added, Known, BroughtBack };

    Version version;
    Outcome outcome = Outcome::Added;
};

// Gives the file that plays as a built-in does, or "".
using CodeOfBuiltIn = std::function<std::string(const BotProgram&)>;

// Starts the league if need be, and makes it remember the conditions. Without a name of the user's choice, the bot gets
// one that is free. Throws Error if it does not start.
Admission admit(const std::filesystem::path& folder, const Referee& referee, const Conditions& conditions,
                const BotProgram& bot, const std::optional<std::string>& name, const CodeOfBuiltIn& code_of_built_in);

// It plays no game, so that a run need not wait.
void add_level(Store& store, const Yardsticks& yardsticks, int level);

// These throw Error.
void rename_version(Store& store, const std::string& name, const std::string& new_name);
void retire_version(Store& store, const std::string& name);
void remove_version(Store& store, const std::string& name);  // with its games

}  // namespace petri
