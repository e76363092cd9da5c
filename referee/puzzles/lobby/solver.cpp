// A tile is a bit. The floor is cut into strips 64 tiles wide, so that a vector holds four rows of a strip, and
// bitwise adders count the neighbours of 256 tiles at once. Only the box that the pattern has reached is computed.
//
// Flips may lie millions of tiles apart, so the plane is divided into squares. Nothing travels faster than a tile a
// day: each square is solved by itself from the flips within that reach. A real input lies in one square.

#include <algorithm>
#include <map>

#include "referee/puzzles/common/vectors.h"
#include "referee/puzzles/common/work.h"
#include "referee/puzzles/lobby/lobby.h"

namespace petri::lobby {
namespace {

// Both ends are included.
struct Span {
    int first = 0;
    int last = 0;

    int size() const { return last - first + 1; }
    Span widened(int margin) const { return {first - margin, last + margin}; }
    Span within(Span other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
};

constexpr int kStripShift = 6;  // a shift rounds negative numbers down, as a division would not

Span strips_of(Span columns) { return {columns.first >> kStripShift, columns.last >> kStripShift}; }

Span span_of(const Flips& flips, int Coord::* axis) {
    Span span{flips[0].*axis, flips[0].*axis};
    for (const Coord& flip : flips) span = {std::min(span.first, flip.*axis), std::max(span.last, flip.*axis)};
    return span;
}

struct SumOfThree {
    SumOfThree(const Quad& a, const Quad& b, const Quad& c) : one(a ^ b ^ c), two((a & b) | ((a ^ b) & c)) {}

    Quad one;
    Quad two;
};

class BitFloor {
public:
    BitFloor(const Flips& flips, int days)
        : strips_(strips_of(span_of(flips, &Coord::x).widened(1))),
          rows_(span_of(flips, &Coord::y).widened(1)),
          room_strips_(strips_.widened(divide_up(days, kWordBits) + 1)),
          room_rows_(rows_.widened(days + kLanes + 1)),
          today_(static_cast<std::size_t>(room_strips_.size()) * room_rows_.size()),
          tomorrow_(today_.size()) {
        for (const Coord flip : flips) today_[index(flip.x >> kStripShift, flip.y)] ^= Word{1} << (flip.x & 63);
    }

    std::int64_t blocks_in_room() const { return std::ssize(today_) / kLanes; }
    std::int64_t blocks_in_box() const { return std::int64_t{strips_.size()} * divide_up(rows_.size(), kLanes); }

    // The box keeps a white rim, within which all of tomorrow's black tiles must lie.
    void pass_day() {
        const Span strips = strips_;
        Word top = 0;
        Word bottom = 0;
        for (int strip = strips.first; strip <= strips.last; ++strip) {
            const Word columns = pass_day_in(strip);
            if (strip == strips.first && (columns & 1) != 0) --strips_.first;
            if (strip == strips.last && columns >> (kWordBits - 1) != 0) ++strips_.last;
            top |= tomorrow_[index(strip, rows_.first)];
            bottom |= tomorrow_[index(strip, rows_.last)];
        }
        rows_ = {rows_.first - (top != 0), rows_.last + (bottom != 0)};
        today_.swap(tomorrow_);
    }

    std::int64_t black_in(Span strips, Span rows) const {
        strips = strips.within(strips_);
        rows = rows.within(rows_);
        std::int64_t black = 0;
        for (int strip = strips.first; strip <= strips.last; ++strip) {
            for (int y = rows.first; y <= rows.last; ++y) black += std::popcount(today_[index(strip, y)]);
        }
        return black;
    }

private:
    std::ptrdiff_t index(int strip, int y) const {
        return std::ptrdiff_t{strip - room_strips_.first} * room_rows_.size() + (y - room_rows_.first);
    }

    // Returns the columns in which a tile is now black.
    Word pass_day_in(int strip) {
        const std::ptrdiff_t stride = room_rows_.size();
        const auto east = [stride](const Word* at) { return window(at, at + stride, 1); };
        const auto west = [stride](const Word* at) { return window(at - stride, at, kWordBits - 1); };
        const Word* at = &today_[index(strip, rows_.first)];
        Word* out = &tomorrow_[index(strip, rows_.first)];
        Quad columns{};
        for (const Word* end = at + rows_.size(); at < end; at += kLanes, out += kLanes) {
            const SumOfThree upper(load(at - 1), east(at - 1), east(at));
            const SumOfThree lower(load(at + 1), west(at + 1), west(at));
            const Quad any_one = upper.one | lower.one;
            const Quad by_ones = any_one & ~(upper.two | lower.two) & (load(at) | (upper.one & lower.one));
            const Quad by_a_two = ~any_one & (upper.two ^ lower.two);
            store(out, by_ones | by_a_two);
            columns |= by_ones | by_a_two;
        }
        return merged(columns);
    }

    Span strips_;  // the box
    Span rows_;
    Span room_strips_;  // what is allocated
    Span room_rows_;
    std::vector<Word> today_;
    std::vector<Word> tomorrow_;
};

// The squares along one axis. Square 0 is centred on the origin, and each is a whole number of strips wide.
class Squares {
public:
    explicit Squares(int days) : days_(days), side_(2 * kWordBits * (4 + days / 16)) {}

    Span tiles_of(int square) const { return {square * side_ - side_ / 2, square * side_ + side_ / 2 - 1}; }
    Span reached_from(Span tiles) const { return {square_of(tiles.first - days_), square_of(tiles.last + days_)}; }

private:
    int square_of(int tile) const {
        const int shifted = tile + side_ / 2;
        return shifted / side_ - (shifted % side_ < 0);
    }

    int days_;
    int side_;
};

using FlipsBySquare = std::map<std::pair<int, int>, Flips>;

FlipsBySquare deal(const Flips& flips, const Squares& squares) {
    const Span across = squares.reached_from(span_of(flips, &Coord::x));
    const Span down = squares.reached_from(span_of(flips, &Coord::y));
    FlipsBySquare dealt;
    if (across.size() == 1 && down.size() == 1) {
        dealt[{across.first, down.first}] = flips;
        return dealt;
    }
    for (const Coord flip : flips) {
        const Span xs = squares.reached_from({flip.x, flip.x});
        const Span ys = squares.reached_from({flip.y, flip.y});
        for (int x = xs.first; x <= xs.last; ++x) {
            for (int y = ys.first; y <= ys.last; ++y) dealt[{x, y}].push_back(flip);
        }
    }
    return dealt;
}

Answers solve_by_squares(const Flips& flips, int days) {
    Work work("the days do not pass", 400, "blocks of 256 tiles");
    const Squares squares(days);
    std::int64_t at_first = 0;
    std::int64_t at_last = 0;
    for (const auto& [square, nearby] : deal(flips, squares)) {
        const Span strips = strips_of(squares.tiles_of(square.first));
        const Span rows = squares.tiles_of(square.second);
        BitFloor floor(nearby, days);
        work.spend(floor.blocks_in_room());
        at_first += floor.black_in(strips, rows);
        for (int day = 0; day < days; ++day) {
            work.spend(floor.blocks_in_box());
            floor.pass_day();
        }
        at_last += floor.black_in(strips, rows);
    }
    return {at_first, at_last};
}

}  // namespace

Answers solve(const Flips& flips, const PuzzleOptions& options) {
    return vectorised([&] { return solve_by_squares(flips, static_cast<int>(options.days)); });
}

}  // namespace petri::lobby
