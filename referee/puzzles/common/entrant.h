#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "referee/record/puzzle_log.h"

namespace petri {

// Sends text to a user's program, and waits for that many lines. In a replay the answers come from the log.
using AskEntrant = std::function<Answer(std::string_view input, int lines)>;

// A line of an answer without the blanks round it, or "" if there is no such line.
std::string_view line_of(const Answer& answer, std::size_t index);

// Judges the two lines that an entrant printed for a whole input.
Verdict judge_answers(const Answer& answer, const Answers& correct);

}  // namespace petri
