#include "referee/games/cellularena/review/forecast.h"

#include "referee/games/cellularena/rules/turn.h"

namespace petri {
namespace {

void play_and_count(Position& position, int seat, const Move& own, const Move& enemy, double weight, Toll& toll) {
    std::array<std::vector<Command>, 2> commands;
    commands[seat] = exact_move(own, position, seat).commands;
    commands[1 - seat] = exact_move(enemy, position, 1 - seat).commands;
    const TurnEvents events = play_turn(position, commands);
    for (const TurnEvents::Death& death : events.deaths) (death.organ.owner == seat ? toll.own : toll.enemy) += weight;
}

}  // namespace

Forecast forecast_of(const MoveValue& move, const std::vector<LikelyReply>& replies, const Position& position,
                     int seat) {
    Forecast forecast{.next = position, .end = position};
    play_and_count(forecast.next, seat, move.commands, {}, 0, forecast.at_once);
    for (const LikelyReply& reply : replies) {
        Position next = position;
        play_and_count(next, seat, move.commands, reply.commands, reply.share, forecast.at_once);
    }
    for (const std::array<Move, 2>& turn : move.line)
        play_and_count(forecast.end, seat, turn[seat], turn[1 - seat], 1, forecast.in_line);
    return forecast;
}

}  // namespace petri
