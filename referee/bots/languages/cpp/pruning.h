#pragma once

// Petri's own bot fits the site only once scripts/amalgamation has pruned it. So does a user's copy of it, whose main
// file asks for that with `#define PETRI_PRUNE`.

#include <string>
#include <string_view>

#include "referee/bots/languages/cpp/expansion.h"
#include "referee/bots/languages/cpp/lexer.h"

namespace petri::cpp {

constexpr std::string_view kPruningAdvice =
    "To see whether pruning is the cause, take out #define PETRI_PRUNE. own-search.md in the manual says what it "
    "needs.";

bool asks_for_pruning(const Expansion& main);

// Its lines keep their places in the user's files. Throws Error, naming `main`, if Python is missing or fails.
Code pruned(Code code, const std::string& main);

}  // namespace petri::cpp
