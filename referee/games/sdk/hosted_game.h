#pragma once

// Petri's side of the protocol between a referee and its runner.

#include <functional>
#include <optional>
#include <string>

#include "referee/games/sdk/java_host.h"
#include "referee/games/transcript/transcript.h"

namespace petri {

// Gives the answer for an exchange that lacks only that, within a limit in ms, of which 0 is none.
using AskBot = std::function<Answer(const Exchange& exchange, int limit_ms)>;

// Fills in a transcript that has no turn yet, with a fault if the referee fails. Returns whether the host can play
// another game. Throws Interrupted.
bool host_game(JavaHost& host, Transcript& transcript, const AskBot& ask);

// Plays a game again with its recorded answers, and says where it first goes otherwise.
std::optional<std::string> first_difference(JavaHost& host, const Transcript& recorded);

}  // namespace petri
