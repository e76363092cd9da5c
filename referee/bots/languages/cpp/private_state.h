#pragma once

#include <vector>

#include "referee/bots/languages/cpp/compiler.h"
#include "referee/bots/languages/cpp/lexer.h"

namespace petri::cpp {

// A static variable in a header is one for each source, and would become one for all. Throws Error with its file and
// line, unless nothing can change it. `apart` must have been compiled, and `together` is their code as one file, which
// compiles.
void require_no_state_merged(const std::vector<Unit>& apart, const Code& together, Compiler& compiler);

}  // namespace petri::cpp
