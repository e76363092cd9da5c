#pragma once

#include "shared/game/board.h"

namespace petri {

// The connected groups of cells that are not walls, as the board stood when they were found.
class Regions {
public:
    explicit Regions(const Board& board);

    int count() const { return count_; }

    // Whether `wall` has neighbours in more than one region.
    bool separates(Coord wall) const;

    // Makes one region of those around `wall`. The wall's own cell joins none, as in the official generator.
    void merge_around(Coord wall);

private:
    static constexpr int kNone = 0;

    int label_at(Coord cell) const { return labels_.contains(cell) ? labels_[cell] : kNone; }
    int highest_label_around(Coord cell) const;
    void flood(const Board& board, Coord cell);

    CellMap<int> labels_;
    int count_ = 0;
};

}  // namespace petri
