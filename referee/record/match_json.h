#pragma once

// A match log as JSON. docs/formats.md has the format.

#include <string>
#include <string_view>

#include "referee/record/match_log.h"
#include "referee/support/json_reader.h"
#include "referee/support/text_file.h"

namespace petri {

constexpr std::string_view kLogFormat = "petri-log";
constexpr int kLogVersion = 1;
constexpr std::size_t kLargestLog = 64 * kMegabyte;

std::string log_text(const MatchLog& log);

// What `petri match --json` prints, on one line.
std::string result_text(const MatchLog& log);

MatchLog parse_match_log(const JsonValue& json);

}  // namespace petri
