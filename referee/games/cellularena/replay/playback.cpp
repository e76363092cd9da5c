#include "referee/games/cellularena/replay/playback.h"

#include <fmt/core.h>

#include "referee/games/cellularena/rules/position.h"
#include "referee/support/error.h"

namespace petri {

Playback::Playback(const MatchLog& recorded, const std::string& file) : file_(file) {
    RecordedGame game = RecordedGame::start_of(recorded, file);
    positions_.push_back(game.position());
    events_.emplace_back();
    for (const TurnRecord& turn : recorded.turns) {
        if (game.is_over()) break;
        events_.push_back(game.replay(turn));
        positions_.push_back(game.position());
    }
    log_ = game.log();
}

Position Playback::position_for(int turn) const {
    Position position = position_after(turn - 1);
    if (turn > last_turn()) return position;
    for (const int seat : kSeats) position.stocks[seat] += played(turn, seat).gift;
    return position;
}

std::string Playback::input(int turn, int seat) const {
    const Position position = position_for(turn);
    return (turn == start() + 1 ? size_text(position.board) : "") + turn_text(position, seat);
}

void Playback::require_play_after(int turn) const {
    if (turn < start() || turn > last_turn()) {
        throw error_at(file_, 0, 0,
                       fmt::format("there is no turn {}: it has turns {} to {}", turn, start(), last_turn()));
    }
    if (turn == last_turn() && log_.outcome) {
        throw error_at(file_, 0, 0,
                       fmt::format("the game is over after turn {}; name an earlier one with --turn", turn));
    }
}

RecordedGame Playback::fork_after(int turn, MatchSetup setup) const {
    require_play_after(turn);
    RecordedGame game(position_after(start()), std::move(setup));
    while (game.position().turn < turn) game.replay(record_of(game.position().turn + 1));
    if (turn < last_turn()) {
        for (const int seat : kSeats) game.give(seat, played(turn + 1, seat).gift);
    }
    return game;
}

}  // namespace petri
