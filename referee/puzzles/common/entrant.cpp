#include "referee/puzzles/common/entrant.h"

#include <fmt/core.h>

#include "referee/support/text.h"

namespace petri {

std::string_view line_of(const Answer& answer, std::size_t index) {
    return index < answer.lines.size() ? trimmed(answer.lines[index]) : "";
}

Verdict judge_answers(const Answer& answer, const Answers& correct) {
    if (answer.status != Status::Ok) return {.status = answer.status, .correct = correct, .words = answer.problem};
    for (const std::string_view line : {line_of(answer, 0), line_of(answer, 1)}) {
        if (line == "none" || parse_integer(line)) continue;
        return {.status = Status::Invalid,
                .correct = correct,
                .words = fmt::format("printed {}, which is neither a number nor 'none'", quote(line))};
    }
    const Answers given{parse_integer(line_of(answer, 0)), parse_integer(line_of(answer, 1))};
    Verdict verdict{.passed = given == correct, .given = given, .correct = correct};
    verdict.score = ((given.part1 == correct.part1) + (given.part2 == correct.part2)) / 2.0;
    verdict.words = fmt::format("answered {} and {}", number_or_none(given.part1), number_or_none(given.part2));
    verdict.words += verdict.passed ? ", both right"
                                    : fmt::format("; expected {} and {}", number_or_none(correct.part1),
                                                  number_or_none(correct.part2));
    return verdict;
}

}  // namespace petri
