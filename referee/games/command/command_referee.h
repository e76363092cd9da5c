#pragma once

#include <chrono>
#include <memory>

#include "referee/runs/referee.h"

namespace petri {

constexpr std::chrono::milliseconds kPatienceWithCommand{120'000};

// A program that plays one game, by cg-brutaltester's convention. It is run as `COMMAND -p1 BOT -p2 BOT -d seed=N`,
// starts the bots itself, and prints a score for each.
std::unique_ptr<Referee> command_referee(const GameChoice& choice, std::chrono::milliseconds patience);

}  // namespace petri
