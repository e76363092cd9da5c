#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "referee/runs/journal.h"

namespace petri {

// A pair of games between two mirrored settings: one line of trials.tsv.
struct Trial {
    std::int64_t number = 0;
    int lead = 0;                     // the first setting's wins less its losses
    std::string forfeit;              // one of them, in words
    std::optional<int> forfeits = 0;  // unknown in version 1
};

JournalFormat trial_format();
std::string trial_line(const Trial& trial);

// Throws Error.
Trial parse_trial(std::string_view line);

}  // namespace petri
