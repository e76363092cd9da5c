#pragma once

// Opens whatever `petri replay` is given: a log of any arena, or a replay from CodinGame.

#include <string>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/support/json_reader.h"

namespace petri {

// Throws Error, saying what the file seems to be, unless it is one of those.
JsonValue read_recording(const std::string& path);

std::string arena_of(const JsonValue& recording);

// For a recording of kMatchArena.
MatchLog match_in(const JsonValue& recording);

}  // namespace petri
