#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/puzzles/blizzard/blizzard.h"
#include "referee/puzzles/common/work.h"

namespace petri::blizzard {

// A move is a letter of NESW, or this.
constexpr char kStay = '.';

Coord moved(Coord cell, char move);

// The valley at one minute, drawn as in the input, with a digit where that many blizzards overlap.
class Weather {
public:
    Weather(const Valley& valley, int minute);

    const std::vector<std::string>& rows() const { return rows_; }
    bool contains(Coord cell) const {
        return cell.y >= 0 && cell.y < std::ssize(rows_) && cell.x >= 0 && cell.x < std::ssize(rows_[0]);
    }
    bool is_clear(Coord cell) const { return contains(cell) && rows_[cell.y][cell.x] == kClear; }

private:
    static constexpr char kClear = '.';

    std::vector<std::string> rows_;
};

// The moves of a quickest way from `start`, where the traveller stands at `minute`, to `goal`.
std::optional<std::string> quickest_route(const Valley& valley, Coord start, int minute, Coord goal, Work& work);

}  // namespace petri::blizzard
