#include "referee/games/cellularena/rules/regions.h"

#include <algorithm>

namespace petri {

Regions::Regions(const Board& board) : labels_(board.width(), board.height(), kNone) {
    for (const Coord cell : board.cells()) {
        if (board[cell].is_wall() || labels_[cell] != kNone) continue;
        ++count_;
        flood(board, cell);
    }
}

bool Regions::separates(Coord wall) const {
    const int highest = highest_label_around(wall);
    return std::ranges::any_of(kDirections, [&](Direction direction) {
        const int label = label_at(neighbour(wall, direction));
        return label != kNone && label != highest;
    });
}

void Regions::merge_around(Coord wall) {
    const int kept = highest_label_around(wall);
    for (const Direction direction : kDirections) {
        const int merged = label_at(neighbour(wall, direction));
        if (merged == kNone || merged == kept) continue;
        for (const Coord cell : labels_.cells()) {
            if (labels_[cell] == merged) labels_[cell] = kept;
        }
        --count_;
    }
}

int Regions::highest_label_around(Coord cell) const {
    int highest = kNone;
    for (const Direction direction : kDirections) highest = std::max(highest, label_at(neighbour(cell, direction)));
    return highest;
}

void Regions::flood(const Board& board, Coord cell) {
    if (!board.contains(cell) || board[cell].is_wall() || labels_[cell] != kNone) return;
    labels_[cell] = count_;
    for (const Direction direction : kDirections) flood(board, neighbour(cell, direction));
}

}  // namespace petri
