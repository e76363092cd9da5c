#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/analysis/opinion.h"
#include "referee/process/bot_process.h"
#include "referee/support/error.h"

namespace petri {

struct Effort {
    int evaluations = 0;  // of each search; 0 leaves it to the engine
    int line_turns = 1;
};

// Its moves must be exact: no distant target, and no command that would be skipped.
struct Question {
    Effort effort;
    std::vector<std::vector<Command>> moves;
    std::optional<std::vector<Command>> reply;
};

// The engine is well, but will not answer this question.
class RefusedQuestion : public Error {
public:
    using Error::Error;
};

// A program that speaks the protocol of `petri-bot --analyse`, in docs/analysis.md.
class Engine {
public:
    static constexpr std::size_t kLargestAnswer = 1 << 20;  // bytes

    // The limit is for one search, and 0 is none.
    Engine(Answerer& program, int limit_ms) : program_(program), limit_ms_(limit_ms) {}

    // Throws Error if the program fails, or RefusedQuestion.
    Opinion ask(const Position& position, int seat, const Question& question = {});

private:
    Answerer& program_;
    int limit_ms_;
};

// `petri-bot --analyse`, running. It is given budgets of evaluations and no time limit, so that its opinions are the
// same on every machine.
class BuiltInEngine : public Engine {
public:
    BuiltInEngine();

private:
    explicit BuiltInEngine(std::unique_ptr<BotProcess> process);

    std::unique_ptr<BotProcess> process_;
};

}  // namespace petri
