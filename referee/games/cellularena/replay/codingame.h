#pragma once

#include "referee/games/cellularena/log/match_log.h"
#include "referee/support/json_reader.h"

namespace petri {

// The replay that `json` is, or holds within whatever a tool has wrapped it in. Throws Error if it is the site's
// refusal to send one.
std::optional<JsonValue> codingame_replay_in(const JsonValue& json);

// A replay saved from CodinGame as a log. Its stocks and scores are the site's, so that verifying it holds our
// rules to the official ones; what the site does not record comes from playing its commands.
MatchLog parse_codingame_replay(const JsonValue& json);

}  // namespace petri
