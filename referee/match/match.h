#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/cellularena/recorded_game.h"
#include "referee/process/answerer.h"
#include "referee/process/child_process.h"

namespace petri {

constexpr std::int64_t kCodinGameMemory = std::int64_t{768} << 20;

// Asks player 0, then player 1, at the limits of the game's set-up, and plays their answers.
TurnEvents play_next_turn(RecordedGame& game, Answerer& first, Answerer& second);

struct MatchListeners {
    std::function<void(const TurnEvents&)> after_turn;
    std::function<void(int seat, std::string_view bytes)> on_stderr;
    bool lingers = false;  // after_turn takes a while, for which both bots are paused
};

struct BotCommand {
    std::vector<std::string> arguments;
    LaunchOptions options;
    // If set, the bot is asked through what this makes of it. A game that has turns already needs one, to feed them.
    std::function<std::unique_ptr<Answerer>(Answerer&)> go_between;
};

struct Aftermath {
    std::int64_t peak_memory = 0;  // in bytes
    // Completes "the bot ...", if it gave no first answer. What a program prints as it fails to start is none.
    std::optional<std::string> failure_to_start;
};

// Starts both commands and plays `game` to its end.
// On Ctrl-C it throws Interrupted, and `game` holds the turns played.
std::array<Aftermath, 2> play_match(RecordedGame& game, std::array<BotCommand, 2> commands,
                                    const MatchListeners& listeners = {});

// Warns if CodinGame would have stopped a bot for its memory.
void check_memory(const std::string& name, std::int64_t peak_bytes);

}  // namespace petri
