#include "referee/tournament/frozen_match.h"

#include "referee/match/match.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"

namespace petri {
namespace {

std::array<std::vector<std::string>, 2> commands_for(const std::array<SeatedBot, 2>& seats) {
    std::array<std::vector<std::string>, 2> commands;
    for (const int seat : kSeats) {
        commands[seat] = seats[seat].bot->command();
        commands[seat].insert(commands[seat].end(), seats[seat].extra_arguments.begin(),
                              seats[seat].extra_arguments.end());
    }
    return commands;
}

}  // namespace

PlayedGame play_frozen_match(const Position& start, const MatchSetup& setup, const std::array<SeatedBot, 2>& seats) {
    while (true) {
        const auto commands = commands_for(seats);
        try {
            RecordedGame game(start, setup);
            const auto peak_memory = play_match(game, commands);
            throw_if_interrupted();  // the signal may have reached a bot first, which is no crash of its own
            if (commands_for(seats) == commands) return {game.log(), peak_memory};
        } catch (const Error&) {
            if (commands_for(seats) == commands) throw;
        }
    }
}

}  // namespace petri
