#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace petri {

// Where a flag sends its output: a file, "-" for stdout, or "" if the flag was not given.
struct Output {
    std::string_view flag;
    std::string path;
};

inline Output printed_by(std::string_view flag, bool given) { return {flag, given ? "-" : ""}; }

// Throws Error, before any work is done, if an output cannot be written, or would spoil another, one of the files
// `inputs`, or a file that one of the BOT arguments `bots` names.
void check_outputs(const std::vector<Output>& outputs, std::vector<std::string> inputs,
                   const std::vector<std::string>& bots);

}  // namespace petri
