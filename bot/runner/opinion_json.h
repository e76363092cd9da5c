#pragma once

// The analysis mode's answers, each as one line of JSON. The bot has only the standard library to write it with.

#include <string>

#include "bot/workbench/opinion.h"

namespace petri::engine {

std::string opinion_json(const Opinion& opinion, const TurnInput& input);
std::string error_json(std::string message);

}  // namespace petri::engine
