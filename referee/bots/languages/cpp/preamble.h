#pragma once

// CodinGame compiles with no -O and no -march, so a submission must ask for both itself.

#include <filesystem>
#include <string_view>
#include <vector>

#include "referee/bots/languages/cpp/expansion.h"
#include "referee/bots/languages/cpp/lexer.h"

namespace petri::cpp {

// Fusing a multiplication with an addition changes the last digits. It takes both the optimiser and the instruction.
constexpr std::string_view kNoFusing = R"(#pragma GCC optimize("fp-contract=off"))";
bool may_fuse(const Expansion& source);

// The site compiles the one file as C++. Between these two, C keeps its linkage, its untyped memory and its arithmetic.
std::string c_opening();
std::string c_closing();

// Whether the system's headers can be moved to the top, and AVX2 switched on after them, with no change in meaning.
// `trusted` is a folder whose code is written for that.
bool suits_fast_preamble(const Expansion& source, const std::filesystem::path& trusted);

// The optimiser must come before the system's headers, or their code is not inlined. The processor must come after
// them, or they are slower and GCC 14 rejects them.
Code fast_preamble(const std::vector<const Expansion*>& sources);

// For code whose includes and pragmas all stay where they are.
Code careful_preamble(const std::vector<const Expansion*>& sources);

}  // namespace petri::cpp
