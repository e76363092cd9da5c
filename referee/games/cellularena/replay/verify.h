#pragma once

#include <optional>
#include <string>

#include "referee/games/cellularena/replay/playback.h"
#include "referee/support/json_reader.h"

namespace petri {

// The first thing in `recorded` that its playback does not bear out. Times, stderr and wording cannot be checked.
std::optional<std::string> first_difference(const MatchLog& recorded, const Playback& playback);

// The same for the figures in a log file's "result" that are only there for other programs, such as the winner.
std::optional<std::string> difference_in_result(const JsonValue& log_file, const Playback& playback);

std::string verification_in_words(const std::string& file, const std::optional<std::string>& difference);

}  // namespace petri
