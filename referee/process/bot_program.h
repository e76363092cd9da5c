#pragma once

#include <optional>
#include <string>
#include <vector>

namespace petri {

// A BOT argument, made ready to run.
struct BotProgram {
    std::string given;  // as the user wrote it
    std::string name;   // short, for results
    std::vector<std::string> arguments;
    std::optional<std::size_t> own_file;  // the argument that is the bot's script or executable, if it can be edited
    std::string identity;                 // the same wherever the same code is run with the same arguments
};

// Takes a built-in name, a source file, an executable or a command line; the first two may have arguments too.
// Builds what needs building. Throws Error if there is no such bot or it does not compile.
BotProgram find_bot(const std::string& given);

// `identity`, with the content of the bot's own file folded in.
std::string fingerprint_of(const BotProgram& bot);

}  // namespace petri
