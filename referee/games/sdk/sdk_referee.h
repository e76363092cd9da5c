#pragma once

#include <chrono>
#include <memory>

#include "referee/runs/referee.h"

namespace petri {

constexpr std::chrono::milliseconds kPatienceWithSdk{20'000};

// Petri is the game's runner: it starts the bots and keeps their clocks. A JVM is kept warm for each game at a time.
std::unique_ptr<Referee> sdk_referee(const GameChoice& choice, std::chrono::milliseconds patience);

}  // namespace petri
