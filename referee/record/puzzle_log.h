#pragma once

// The record of a run of a puzzle: plain data, no rules. docs/scenarios.md has the format.

#include <optional>
#include <string>
#include <vector>

#include "referee/record/answer.h"
#include "referee/record/puzzle_setup.h"
#include "referee/support/json.h"

namespace petri {

// How an entrant did.
struct Verdict {
    Status status = Status::Ok;
    bool passed = false;
    Answers given;
    Answers correct;
    double score = 0;   // from 0 to 1
    std::string words;  // completes "the entrant ..."
};

struct PuzzleResult {
    int steps = 0;
    Answers answers;
    std::string ending;
    std::optional<Verdict> verdict;
};

// What an entrant said, as it said it.
struct Entry {
    std::string name;
    std::vector<Answer> answers;
};

struct PuzzleLog {
    PuzzleSetup setup;
    std::optional<Entry> entry;
    PuzzleResult result;
};

std::string log_text(const PuzzleLog& log);

// What --json prints, each one object on one line: for `solve`, for `replay`, and for `replay --verify`.
std::string answers_text(Puzzle puzzle, const Answers& answers);
Json result_json(const PuzzleLog& log);
std::string result_text(const PuzzleLog& log);
std::string checked_result_text(const PuzzleLog& log, const std::optional<std::string>& difference);

// Leaves the result empty: it comes from playing the log again.
PuzzleLog parse_puzzle_log(const JsonValue& json);

// The first figure of a log file's result that `replayed` does not bear out. Wording is not compared.
std::optional<std::string> difference_in_result(const JsonValue& log_file, const PuzzleLog& replayed);

}  // namespace petri
