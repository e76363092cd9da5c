#include "bot/workbench/blinkers.h"

#include <algorithm>
#include <utility>

#include "shared/game/distances.h"

namespace petri {
namespace {

Board board_within(int sight, const Board& board) {
    if (sight == Blinkers::kAll) return board;
    std::vector<Coord> organs;
    for (const Coord cell : board.cells()) {
        if (board[cell].is_organ_of(kMe)) organs.push_back(cell);
    }
    const Distances away(CellMap<int>(board.width(), board.height(), 1), organs);
    Board seen = board;
    for (const Coord cell : board.cells()) {
        if (board[cell].is_source() && away[cell] > sight) seen[cell] = Cell();
    }
    return seen;
}

class BlinkeredPlayer : public Strategy {
public:
    BlinkeredPlayer(const Blinkers& blinkers, std::unique_ptr<Strategy> player)
        : blinkers_(blinkers), player_(std::move(player)) {}

    std::vector<Command> play(const TurnInput& input, Clock::time_point received) override {
        TurnInput seen = input;
        seen.board = board_within(blinkers_.sight, input.board);
        for (const Protein protein : kProteins) {
            seen.stocks[kMe][protein] = std::max(input.stocks[kMe][protein] - blinkers_.hoard[protein], 0);
        }
        std::vector<Command> commands = player_->play(seen, received);
        if (int(commands.size()) > blinkers_.attention) commands.resize(blinkers_.attention);
        return commands;
    }

private:
    Blinkers blinkers_;
    std::unique_ptr<Strategy> player_;
};

}  // namespace

std::unique_ptr<Strategy> with_blinkers(const Blinkers& blinkers, std::unique_ptr<Strategy> player) {
    return std::make_unique<BlinkeredPlayer>(blinkers, std::move(player));
}

}  // namespace petri
