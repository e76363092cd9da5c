#pragma once

#include <optional>
#include <string>

namespace petri {

struct LastRun {
    bool passed = false;
    std::string bot;  // its name; empty for the scenario's own solution

    bool operator==(const LastRun&) const = default;
};

// Notes `run` in the user's cache, and returns the one before it. All bots share a history, since a player's next
// version may have another name; the solution has its own.
std::optional<LastRun> replace_last_run(const std::string& scenario_file, const LastRun& run);

}  // namespace petri
