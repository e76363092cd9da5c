#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "referee/bots/bot_program.h"
#include "referee/process/bot_process.h"
#include "referee/record/frame.h"
#include "referee/record/puzzle_log.h"
#include "referee/scenario/scenario.h"

namespace petri {

struct PlayOptions {
    std::optional<BotProgram> bot;                                 // in place of the scripted solution
    std::function<void(const Film& heading, const Frame&)> watch;  // may be empty
    std::function<void(int seat, std::string_view bytes)> on_stderr;

    // Null if there is no bot.
    std::unique_ptr<BotProcess> start_bot(int seat, int turns_played = 0) const;
};

struct ScenarioResult {
    std::vector<Mismatch> mismatches;
    bool bot_failed = false;
    std::string remark;  // on how the bot did
    std::variant<MatchLog, PuzzleLog> log;

    bool passed() const { return mismatches.empty() && !bot_failed; }
};

// Throws Error if the scenario is at fault: it expects something unknown, or has a step that never comes.
ScenarioResult play_scenario(const Scenario& scenario, const PlayOptions& options);

Film film_of(const ScenarioResult& result, const std::string& title);

// play_scenario, for Cellularena.
ScenarioResult play_scripted_match(const Scenario& scenario, const MatchScript& script, const PlayOptions& options);

}  // namespace petri
