#pragma once

#include <string>

#include "referee/bots/bot_program.h"
#include "referee/bots/versions/version.h"
#include "referee/runs/store/store.h"

namespace petri {

// As find_bot, but it also takes the name of a version in ./petri-league, perhaps after "league:" and perhaps with
// arguments. Throws Error if the name could mean a program too, or if the version's files have changed.
BotProgram find_bot_or_version(const std::string& given);

// Of a league's version. Throws Error if its files have changed.
BotProgram program_as_added(const Store& store, const Version& version);

}  // namespace petri
