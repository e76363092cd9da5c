#pragma once

// The last proof of a file to paste: it is started in an empty folder, as on the site.

#include <string>
#include <string_view>

#include "referee/bots/languages/source_bot.h"

namespace petri {

// Runs the bot on `input` up to its first answer. Throws Error if it misses a module or a file, or reads a file that it
// has at home. Any other failure is not held against it, since it may be a bot for another game.
void require_works_alone(const std::string& path, const OneFile& source, const BuiltSource& built,
                         std::string_view input);

}  // namespace petri
