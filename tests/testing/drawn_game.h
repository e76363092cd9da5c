#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/rules/map_drawing.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/recorded_game.h"

namespace petri {

// A game on a drawn board, where both players have 9 of each protein unless the drawing says otherwise.
class DrawnGame : public RecordedGame {
public:
    explicit DrawnGame(const std::string& drawing) : RecordedGame(parse_map(with_stocks(drawing), "drawing"), {}) {}

    TurnEvents turn(std::vector<std::string> first, std::vector<std::string> second = {"WAIT"}) {
        return play({Answer{std::move(first)}, Answer{std::move(second)}});
    }

    std::string picture() const {
        std::string text;
        for (const Coord cell : position().board.cells()) {
            if (cell.x == 0 && cell.y > 0) text += '\n';
            text += MapDrawing::symbol_of(position().board[cell]);
        }
        return text;
    }

    const Organ& organ(int x, int y) const { return position().board[{x, y}].organ; }
    std::array<int, 4> stock(int seat) const { return position().stocks[seat].amounts; }

private:
    static std::string with_stocks(std::string drawing) {
        for (const std::string setting : {"stock 1:", "stock 0:"}) {
            if (drawing.find(setting) == std::string::npos) drawing.insert(0, setting + " 9 9 9 9\n");
        }
        return drawing;
    }
};

}  // namespace petri
