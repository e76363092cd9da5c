#pragma once

// A match log as JSON. docs/formats.md has the format.

#include <string>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/record/log_format.h"
#include "referee/support/json.h"
#include "referee/support/json_reader.h"

namespace petri {

std::string log_text(const MatchLog& log);

// What `petri match --json` prints.
Json result_json(const MatchLog& log);
std::string result_text(const MatchLog& log);

MatchLog parse_match_log(const JsonValue& json);

}  // namespace petri
