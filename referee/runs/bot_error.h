#pragma once

#include <string>
#include <utility>

#include "referee/support/error.h"

namespace petri {

// A run cannot go on with one of its bots, which has changed or does not start.
class BotError : public Error {
public:
    BotError(int culprit, const std::string& message, std::string what_changed = "")
        : Error(message), bot(culprit), change(std::move(what_changed)) {}

    int bot;             // in the run's Lineup
    std::string change;  // such as "net.bin is gone"; empty if it does not start
};

}  // namespace petri
