// Every cell that the traveller could stand on is a bit, and all of them move at once. The valley is cut into strips
// 64 cells wide, so that a vector holds four rows of a strip. The blizzards are never moved: those of each heading
// are laid out twice, end to end, and any minute's weather is a window on that. A window that needs bits shifted
// is remembered for the next time round.
//
// The traveller can wait in the gap, so the set reached at one phase of the weather only grows from period to
// period. When it stops growing, there is no way through.

#include <algorithm>

#include "referee/puzzles/blizzard/blizzard.h"
#include "referee/puzzles/common/vectors.h"
#include "referee/puzzles/common/work.h"

namespace petri::blizzard {
namespace {

class Strips {
public:
    Strips(int strips, int rows) : rows_(rows), words_(static_cast<std::size_t>(strips) * rows) {}

    Word* operator[](int strip) { return &words_[static_cast<std::size_t>(strip) * rows_]; }
    const Word* operator[](int strip) const { return &words_[static_cast<std::size_t>(strip) * rows_]; }
    bool operator==(const Strips&) const = default;

    // Sets the cells of `bits` in row y, from column x on.
    void add(int x, int y, Word bits) {
        (*this)[x / kWordBits][y] |= bits << x % kWordBits;
        (*this)[x / kWordBits + 1][y] |= bits >> 1 >> (kWordBits - 1 - x % kWordBits);
    }

private:
    int rows_;
    std::vector<Word> words_;
};

class BitValley {
public:
    explicit BitValley(const Valley& valley)
        : valley_(valley),
          strips_(divide_up(valley.width, kWordBits)),
          rows_(kLanes * divide_up(valley.height, kLanes)),
          east_(2 * strips_ + 1, rows_),
          west_(east_),
          north_(strips_, valley.height + rows_),
          south_(north_),
          drift_in_slot_(std::clamp(kMostRememberedWords / (strips_ * rows_), 1, valley.width), -1),
          crosswinds_(static_cast<int>(drift_in_slot_.size()), strips_ * rows_) {
        const std::string padded = valley.interior + std::string(kWordBits, '.');
        for (int strip = 0; strip < strips_; ++strip) {
            for (int y = 0; y < valley.height; ++y) lay_out(strip, y, &padded[y * valley.width + strip * kWordBits]);
        }
        // The rows that only fill the last vector are always stormy.
        for (int strip = 0; strip <= 2 * strips_; ++strip) {
            std::fill(east_[strip] + valley.height, east_[strip] + rows_, ~Word{0});
        }
    }

    // The earliest minute of standing in `goal`, after leaving the other gap at `start` or later.
    std::optional<std::int64_t> cross(Coord goal, std::int64_t start) {
        const bool outward = goal == valley_.exit();
        const Coord gap = outward ? Valley::entrance() : valley_.exit();
        const Coord last_cell{goal.x, goal.y + (outward ? -1 : 1)};
        const int period = valley_.period();

        // With an empty strip on each side, and rows numbered as in the input.
        Strips reached(strips_ + 2, rows_ + 2);
        Strips next = reached;
        Strips period_ago = reached;
        Coord drift{static_cast<int>(start % valley_.width), static_cast<int>(start % valley_.height)};
        for (std::int64_t minute = start;;) {
            for (int phase = 0; phase < period; ++phase) {
                work_.spend(strips_ * rows_ / kLanes + 4);
                word_at(reached, gap) = bit_of(gap);
                drift = {drift.x + 1 == valley_.width ? 0 : drift.x + 1,
                         drift.y + 1 == valley_.height ? 0 : drift.y + 1};
                pass_minute(drift, reached, next);
                std::swap(reached, next);
                ++minute;
                if ((word_at(reached, last_cell) & bit_of(last_cell)) != 0) return minute + 1;
            }
            if (reached == period_ago) return std::nullopt;
            period_ago = reached;
        }
    }

private:
    static Word& word_at(Strips& cells, Coord cell) { return cells[(cell.x - 1) / kWordBits + 1][cell.y]; }
    static Word bit_of(Coord cell) { return Word{1} << (cell.x - 1) % kWordBits; }

    void lay_out(int strip, int y, const char* cells) {
        const int x = strip * kWordBits;
        const Word inside = ~Word{0} >> std::max(0, x + kWordBits - valley_.width);
        for (const int copy : {0, 1}) {
            east_.add(x + copy * valley_.width, y, positions_of('>', cells) & inside);
            west_.add(x + copy * valley_.width, y, positions_of('<', cells) & inside);
            // The columns beyond the east wall are always stormy.
            north_[strip][y + copy * valley_.height] = positions_of('^', cells) | ~inside;
            south_[strip][y + copy * valley_.height] = positions_of('v', cells);
        }
    }

    // The cells under blizzards that head east or west, when each is `drift` cells from where it began.
    const Word* crosswinds(int drift) {
        const int slot = drift % static_cast<int>(drift_in_slot_.size());
        if (std::exchange(drift_in_slot_[slot], drift) == drift) return crosswinds_[slot];
        const int back = valley_.width - drift;
        for (int strip = 0; strip < strips_; ++strip) {
            const Word* east = east_[strip + back / kWordBits];
            const Word* west = west_[strip + drift / kWordBits];
            Word* out = crosswinds_[slot] + std::ptrdiff_t{strip} * rows_;
            for (int y = 0, rows = rows_; y < rows; y += kLanes) {
                store(out + y, window(east + y, east + rows + y, back % kWordBits) |
                                   window(west + y, west + rows + y, drift % kWordBits));
            }
        }
        return crosswinds_[slot];
    }

    void pass_minute(Coord drift, const Strips& reached, Strips& next) {
        const std::ptrdiff_t rows = rows_;
        const std::ptrdiff_t stride = rows + 2;
        const Word* across = crosswinds(drift.x);
        const Word* north = north_[0] + drift.y;
        const Word* south = south_[0] + valley_.height - drift.y;
        const Word* here = reached[1] + 1;
        Word* out = next[1] + 1;
        for (int strip = strips_; strip > 0; --strip) {
            for (std::ptrdiff_t y = 0; y < rows; y += kLanes) {
                const Word* at = here + y;
                const Quad near = load(at) | load(at - 1) | load(at + 1) | window(at - stride, at, kWordBits - 1) |
                                  window(at, at + stride, 1);
                store(out + y, near & ~(load(across + y) | load(north + y) | load(south + y)));
            }
            across += rows;
            north += rows + valley_.height;
            south += rows + valley_.height;
            here += stride;
            out += stride;
        }
    }

    static constexpr int kMostRememberedWords = 1 << 18;

    const Valley& valley_;
    int strips_;
    int rows_;
    Strips east_;  // the blizzards with that heading
    Strips west_;
    Strips north_;
    Strips south_;
    std::vector<int> drift_in_slot_;
    Strips crosswinds_;  // by slot
    Work work_{"no way through is found or ruled out", 150, "blocks of 256 cells"};
};

Answers travel(const Valley& valley, std::int64_t trips) {
    BitValley bits(valley);
    const auto first = bits.cross(valley.exit(), 0);
    auto last = first;
    for (int done = 1; done < trips && last; ++done) last = bits.cross(valley.goal_of(done), *last);
    return {first, last};
}

}  // namespace

Answers solve(const Valley& valley, const PuzzleOptions& options) {
    return vectorised([&] { return travel(valley, options.trips); });
}

}  // namespace petri::blizzard
