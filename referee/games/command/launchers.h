#pragma once

// A referee splits a bot's command at its blanks, and keeps the bot's stderr to itself. So it is given a script for
// each bot, which starts that in its own folder, sends its stderr to Petri, and marks it for the watch on its files.

#include <poll.h>

#include <string>
#include <vector>

#include "referee/process/kept_stderr.h"
#include "referee/process/launch.h"
#include "referee/support/temporary_folder.h"

namespace petri {

class Launchers {
public:
    explicit Launchers(std::vector<BotCommand> bots);

    // One word.
    std::string command_for(int seat) const;

    // For the referee's process, whose descendants the bots are.
    LaunchOptions watch() const;
    void report_hindrance() const;

    std::vector<pollfd> pipes() const;
    void read_stderr();
    std::string take_stderr(int seat) { return stderr_[seat].take(); }

private:
    std::vector<BotCommand> bots_;
    TemporaryFolder folder_;
    Descriptor open_folder_;
    std::vector<Descriptor> pipes_;
    std::vector<KeptStderr> stderr_;
};

}  // namespace petri
