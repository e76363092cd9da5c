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
// `inputs`, a file that one of the BOT arguments `bots` names, or a file of a run: a stored one, or the one that is
// about to be in `run_folder`.
void check_outputs(const std::vector<Output>& outputs, std::vector<std::string> inputs,
                   const std::vector<std::string>& bots, const std::string& run_folder = "");

}  // namespace petri
