#pragma once

// What the logs of all arenas have in common.

#include <string_view>

#include "referee/support/text_file.h"

namespace petri {

constexpr std::string_view kLogFormat = "petri-log";
constexpr int kLogVersion = 1;
constexpr std::size_t kLargestLog = 64 * kMegabyte;

}  // namespace petri
