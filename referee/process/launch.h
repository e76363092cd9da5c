#pragma once

// How a bot is started for a game, and what is known of its process afterwards.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "referee/process/answerer.h"
#include "referee/process/child_process.h"

namespace petri {

struct BotCommand {
    std::vector<std::string> arguments;
    LaunchOptions options;
    // If set, the bot is asked through what this makes of it. A game that has turns already needs one, to feed them.
    std::function<std::unique_ptr<Answerer>(Answerer&)> wrap_answerer;
    std::function<void(std::string_view)> on_stderr;
};

struct ProcessReport {
    std::int64_t peak_memory = 0;  // in bytes
    // Completes "the bot ...", if it gave no first answer. What a program prints as it fails to start is none.
    std::optional<std::string> failure_to_start;
};

// Warns if CodinGame would have stopped a bot for its memory, and returns whether it did.
bool warn_of_memory(const std::string& name, const ProcessReport& process);

}  // namespace petri
