#pragma once

#include <string_view>

#include "referee/record/answer.h"

namespace petri {

// Whoever answers for a seat: a bot's process, or a script.
class Answerer {
public:
    virtual ~Answerer() = default;

    // Sends `input` and waits for that many lines. A limit of 0 is none. Throws Interrupted on Ctrl-C.
    virtual Answer ask(std::string_view input, int lines, int limit_ms) = 0;
};

}  // namespace petri
