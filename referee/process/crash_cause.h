#pragma once

#include <string>
#include <string_view>

namespace petri {

// A source bot in C or C++ writes this as it crashes.
constexpr std::string_view kCrashAddresses = "Crashed at these addresses:";

// Completes "it exited with code 1 ...", from the end of its stderr. Most runtimes end with something other than the
// cause, so theirs is picked out, with the place if one is given. Empty if there was no stderr.
std::string crash_cause_in(std::string_view stderr_text);

}  // namespace petri
