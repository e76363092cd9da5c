#pragma once

#include <string>

#include "referee/support/error.h"

namespace petri {

// A run cannot go on with one of its bots, which has changed or does not start.
class BotError : public Error {
public:
    BotError(int culprit, const std::string& message) : Error(message), bot(culprit) {}

    int bot;  // in the run's Lineup
};

}  // namespace petri
