#pragma once

#include <string>

#include "referee/cli/command_line.h"
#include "referee/scenario/play.h"

namespace petri {

// The flags with which `scenario` and `solve` show and keep a run.
struct RunOutputs {
    std::string log;
    std::string html;
    bool watch = false;
    bool json = false;

    void add_flags(Subcommand& command);

    bool keeps_files() const { return !log.empty() || !html.empty(); }
    bool prints_file() const { return log == "-" || html == "-"; }

    // Throws Error now if save() would, or if it would write over `input` or the bot's own file.
    void check(const std::string& input, const std::string& bot = "") const;

    // Draws frames if --watch was given.
    PlayOptions play_options() const;

    void save(const ScenarioResult& result, const std::string& title) const;
};

}  // namespace petri
