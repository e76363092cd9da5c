#pragma once

// Sources that become one file can reach each other's macros and private names. Most such accidents fail to compile.
// These find the ones that would compile and then behave differently, and throw Error with the file and line.

#include <vector>

#include "referee/bots/languages/cpp/compiler.h"
#include "referee/bots/languages/cpp/lexer.h"

namespace petri::cpp {

void require_same_expansion(const std::vector<Unit>& apart, const Expansion& together);

// The units must have been compiled.
void require_same_calls(const std::vector<Unit>& apart, const ObjectFile& together);

// A static variable in a header is one for each source, and would become one for all. Throws Error with its file and
// line, unless nothing can change it. `apart` must have been compiled, and `together` is their code as one file, which
// compiles.
void require_no_state_merged(const std::vector<Unit>& apart, const Code& together, Compiler& compiler);

}  // namespace petri::cpp
