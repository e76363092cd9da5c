#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generated/strategy_names.h"

namespace petri {

// A BOT argument, made ready to run.
struct BotProgram {
    std::string given;  // as the user wrote it
    std::string name;   // short, for results
    std::vector<std::string> arguments;
    std::optional<std::size_t> own_file;  // the argument that is the bot's script or executable, if it can be edited
    std::string identity;                 // with the own file's content, tells this bot from any other on any machine
};

// A BOT argument as a shell would split it, except that a file's path stays whole.
std::vector<std::string> words_of_bot(const std::string& given);

// Takes a built-in name, a source file, an executable or a command line; the first two may have arguments too.
// Builds what needs building. Throws Error if there is no such bot or it does not compile.
BotProgram find_bot(const std::string& given);

}  // namespace petri
