#include "referee/replay/playback.h"

#include "referee/cellularena/input_text.h"
#include "referee/cellularena/recorded_game.h"

namespace petri {

Playback::Playback(const MatchLog& recorded, const std::string& file) {
    RecordedGame game = RecordedGame::start_of(recorded, file);
    positions_.push_back(game.position());
    for (const TurnRecord& turn : recorded.turns) {
        if (game.is_over()) break;
        game.replay(turn);
        positions_.push_back(game.position());
    }
    log_ = game.log();
}

std::string Playback::input(int turn, int seat) const {
    Position position = position_after(turn - 1);
    for (const int owner : kSeats) position.stocks[owner] += played(turn, owner).gift;
    return (turn == start() + 1 ? size_text(position.board) : "") + turn_text(position, seat);
}

}  // namespace petri
