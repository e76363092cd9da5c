#pragma once

#include <memory>

#include "referee/bots/locations.h"
#include "referee/games/cellularena/analysis/engine.h"
#include "referee/process/bot_process.h"

namespace petri {

// `petri-bot --analyse`, running. It is given budgets of evaluations and no time limit, so that its opinions are the
// same on every machine.
class BuiltInEngine : public Engine {
public:
    BuiltInEngine()
        : BuiltInEngine(std::make_unique<BotProcess>(std::vector<std::string>{built_in_bot(), "--analyse"})) {}

private:
    explicit BuiltInEngine(std::unique_ptr<BotProcess> process) : Engine(*process, 0), process_(std::move(process)) {
        process_->allow_answers_of(kLargestAnswer);
    }

    std::unique_ptr<BotProcess> process_;
};

}  // namespace petri
