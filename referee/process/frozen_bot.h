#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "referee/process/bot_program.h"
#include "referee/support/temporary_folder.h"

namespace petri {

// A bot as it was when a run began, though its file is edited, rebuilt or deleted meanwhile.
//
// A plain executable always runs from a copy. A script may look for things beside itself, so it runs where it is
// for as long as it is unchanged, and only then from a copy, among links to its old neighbours.
class FrozenBot {
public:
    explicit FrozenBot(BotProgram bot);

    const BotProgram& program() const { return bot_; }
    const std::string& fingerprint() const { return fingerprint_; }

    // Ask before and after a game: if the two differ, the game may have been played by the edited bot.
    std::vector<std::string> command() const;

private:
    BotProgram bot_;
    std::string fingerprint_;
    std::string stamp_;
    std::optional<TemporaryFolder> folder_;
    std::vector<std::string> copy_command_;
    mutable std::atomic<bool> runs_from_copy_ = false;
};

}  // namespace petri
