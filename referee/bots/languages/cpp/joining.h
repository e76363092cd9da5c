#pragma once

#include <filesystem>
#include <vector>

#include "referee/bots/languages/cpp/expansion.h"
#include "referee/bots/languages/cpp/lexer.h"

namespace petri::cpp {

struct JoinOptions {
    std::vector<std::filesystem::path> roots;  // a heading names its file from the first of these that holds it
    bool leaves_out_system_headers = false;
    bool keeps_lines = false;  // of a lone file: none is added or left out
};

// The sources one after another, as they are written, with each header where the compiler read it.
// Throws Error for what the site could not take: a library's header, or a literal that is not text.
Code joined(const std::vector<const Expansion*>& sources, const JoinOptions& options);

}  // namespace petri::cpp
