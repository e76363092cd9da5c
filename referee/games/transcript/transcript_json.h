#pragma once

#include <string>

#include "referee/games/transcript/transcript.h"
#include "referee/support/json_reader.h"

namespace petri {

std::string log_text(const Transcript& transcript);

// What `match --json` prints.
Json result_json(const Transcript& transcript);

// Throws Error.
Transcript parse_transcript(const JsonValue& json);

}  // namespace petri
