#pragma once

// What `petri replay` shows of any arena.

#include <optional>
#include <string>

#include "referee/cli/replay_options.h"
#include "referee/record/frame.h"

namespace petri {

// The frame that --turn names, or else the last. Throws Error if the film has no such step.
const Frame& chosen_frame(const Film& film, const ReplayOptions& options);
void print_chosen_frame(const Film& film, const ReplayOptions& options);

// Writes the page for --html. With nothing else asked, steps through the film on a terminal, or prints a frame.
void present(const Film& film, const ReplayOptions& options);

// Tells of a difference between a record and its replay, or for --verify of none, and returns the exit status.
int report_check(const std::optional<std::string>& difference, const std::string& file, const ReplayOptions& options);

}  // namespace petri
