#pragma once

#include <sstream>

#include "bot/strategy/strategy.h"
#include "referee/games/cellularena/rules/recorded_game.h"
#include "shared/protocol/command_writer.h"
#include "shared/protocol/turn_input.h"

namespace petri {

// A strategy in a seat of the referee's game, spoken to through the protocol's text but with no process.
class SeatedStrategy {
public:
    SeatedStrategy(StrategyMaker make, int seat, Settings settings = {})
        : strategy_(make(settings)), seat_(seat), now_(settings.now) {}

    Answer answer(const RecordedGame& game) {
        std::istringstream text(game.input_for(seat_));
        input_.turn = game.position().turn;
        read_turn(text, input_);
        std::vector<Command> commands = strategy_->play(input_, now_());
        commands.resize(input_.organisms);
        Answer answer;
        for (const Command& command : commands) answer.lines.push_back(to_text(command));
        return answer;
    }

private:
    std::unique_ptr<Strategy> strategy_;
    int seat_;
    Clock::time_point (*now_)();
    TurnInput input_;
};

}  // namespace petri
