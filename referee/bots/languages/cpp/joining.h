#pragma once

#include <array>
#include <filesystem>
#include <vector>

#include "referee/bots/languages/cpp/compiler.h"
#include "referee/bots/languages/cpp/expansion.h"
#include "referee/bots/languages/cpp/lexer.h"

namespace petri::cpp {

// In one file, a source's globals are made after those of the sources above it, and its names and options reach those
// below.
using Order = std::vector<const Expansion*>;

// The likelier to compile comes first. In both, a global is made before any other that is made from it.
// The units must have been compiled.
std::array<Order, 2> orders_to_try(const std::vector<Unit>& units);

struct JoinOptions {
    std::vector<std::filesystem::path> roots;  // a heading names its file from the first of these that holds it
    bool leaves_out_system_headers = false;
    bool keeps_lines = false;  // of a lone file: none is added or left out
};

// The sources one after another, as they are written, with each header where the compiler read it.
// Throws Error for what the site could not take: a library's header, or a literal that is not text.
Code joined(const Order& sources, const JoinOptions& options);

}  // namespace petri::cpp
