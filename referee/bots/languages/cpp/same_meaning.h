#pragma once

// Sources that become one file can reach each other's macros and private names. Most such accidents fail to compile.
// These find the ones that would compile and then behave differently, and throw Error with the file and line.

#include <vector>

#include "referee/bots/languages/cpp/compiler.h"

namespace petri::cpp {

void require_same_expansion(const std::vector<Unit>& apart, const Expansion& together);

// The units must have been compiled.
void require_same_calls(const std::vector<Unit>& apart, const ObjectFile& together);

}  // namespace petri::cpp
