#include "referee/games/referees.h"

#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/command/command_referee.h"
#include "referee/games/sdk/sdk_referee.h"

namespace petri {

std::shared_ptr<const Referee> referee_for(const GameChoice& choice, std::optional<int> patience_ms) {
    const auto patience_or = [&](std::chrono::milliseconds usual) {
        return patience_ms ? std::chrono::milliseconds(*patience_ms) : usual;
    };
    if (!choice.path.empty()) return sdk_referee(choice, patience_or(kPatienceWithSdk));
    if (!choice.command.empty()) return command_referee(choice, patience_or(kPatienceWithCommand));
    return {&cellularena(), [](const Referee*) {}};
}

}  // namespace petri
