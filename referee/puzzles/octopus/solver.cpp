// A level takes five bits and is stored plus 6, so that its top bit says "above 9". A block is a vector of 4 x 12
// levels. Cells are dealt to the blocks like cards, along each axis, so a cell's neighbours stand at the same place
// in the neighbouring blocks; only at the last block does that place shift by one. A step adds the flashes around
// each cell to its level, again and again, until that sets off no more.
//
// A grid that never synchronises is caught by comparing it with a copy taken at each power of two (Brent's method).

#include <fmt/core.h>

#include "referee/puzzles/common/vectors.h"
#include "referee/puzzles/octopus/octopus.h"

namespace petri::octopus {
namespace {

constexpr int kLevelBits = 5;
constexpr int kLevelsInWord = kWordBits / kLevelBits;
constexpr Word kBias = 6;

struct alignas(sizeof(Quad)) Block {
    Quad real;  // a 1 for each cell that is not padding
    Quad levels;
    Quad remembered;
    Quad flashed;   // a 1 for each cell that has flashed in this step
    Quad in_row;    // the flashes of each cell and the two beside it
    Quad expected;  // the levels, if nothing more flashes
};

// Up to 12 x 12 cells, which the compiler can keep in registers.
struct FewBlocks {
    static constexpr int rows = 3;
    static constexpr int columns = 1;
    std::array<Block, rows> blocks{};

    explicit FewBlocks(const Cavern& /*cavern*/) {}
};

struct ManyBlocks {
    int rows;
    int columns;
    std::vector<Block> blocks;

    explicit ManyBlocks(const Cavern& cavern)
        : rows(divide_up(cavern.height, kLanes)),
          columns(divide_up(cavern.width, kLevelsInWord)),
          blocks(static_cast<std::size_t>(rows) * columns) {}
};

template <typename Layout>
class PackedCavern : private Layout {
    using Layout::blocks, Layout::columns, Layout::rows;

public:
    explicit PackedCavern(const Cavern& cavern) : Layout(cavern) {
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) at(row, column) = block_of(cavern, row, column);
        }
    }

    // Returns the work done.
    std::int64_t step() {
        for (Block& block : blocks) {
            block.levels += block.real;
            block.flashed = block.levels >> (kLevelBits - 1) & block.real;
        }
        std::int64_t waves = 1;
        while (spread()) ++waves;
        for (Block& block : blocks) {
            const Quad calm = block.real ^ block.flashed;
            block.levels = (block.expected & ((calm << kLevelBits) - calm)) | block.flashed << 2 | block.flashed << 1;
        }
        return waves * std::ssize(blocks);
    }

    int flashes() const {
        int count = 0;
        for (const Block& block : blocks) {
            for (int lane = 0; lane < kLanes; ++lane) count += std::popcount(block.flashed[lane]);
        }
        return count;
    }

    bool all_flashed() const { return agree(&Block::flashed, &Block::real); }
    bool is_as_remembered() const { return agree(&Block::levels, &Block::remembered); }

    void remember(const PackedCavern& other) {
        for (std::size_t i = 0; i < blocks.size(); ++i) blocks[i].remembered = other.blocks[i].levels;
    }

private:
    Block& at(int row, int column) { return blocks[row * columns + column]; }

    Block block_of(const Cavern& cavern, int row, int column) const {
        std::array<Word, kLanes> real{};
        std::array<Word, kLanes> levels{};
        for (int y = row, lane = 0; y < cavern.height; y += rows, ++lane) {
            for (int x = column, shift = 0; x < cavern.width; x += columns, shift += kLevelBits) {
                real[lane] |= Word{1} << shift;
                levels[lane] |= (cavern.levels[y * cavern.width + x] - '0' + kBias) << shift;
            }
        }
        Block block{};
        block.real = load(real.data());
        block.levels = block.remembered = load(levels.data());
        return block;
    }

    bool agree(Quad Block::* a, Quad Block::* b) const {
        Quad differences{};
        for (const Block& block : blocks) differences |= block.*a ^ block.*b;
        return merged(differences) == 0;
    }

    // Whether more cells flashed. A cell also counts its own flash, which does no harm: it is above 9 already.
    bool spread() {
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Quad west = column > 0 ? at(row, column - 1).flashed : at(row, columns - 1).flashed << kLevelBits;
                const Quad east = column + 1 < columns ? at(row, column + 1).flashed : at(row, 0).flashed >> kLevelBits;
                at(row, column).in_row = west + at(row, column).flashed + east;
            }
        }
        Quad news{};
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Quad north = row > 0 ? at(row - 1, column).in_row : lanes_up(at(rows - 1, column).in_row);
                const Quad south = row + 1 < rows ? at(row + 1, column).in_row : lanes_down(at(0, column).in_row);
                Block& block = at(row, column);
                block.expected = block.levels + block.in_row + north + south;
                const Quad flashed = block.expected >> (kLevelBits - 1) & block.real;
                news |= flashed ^ block.flashed;
                block.flashed = flashed;
            }
        }
        return merged(news) != 0;
    }
};

// Brent's method can be late, so at the limit the last state is compared with every one before it.
template <typename Layout>
bool repeats_within(const Cavern& start, std::int64_t steps, Work& work) {
    PackedCavern<Layout> last(start);
    for (std::int64_t step = 0; step < steps; ++step) work.spend(last.step());
    PackedCavern<Layout> earlier(start);
    earlier.remember(last);
    for (std::int64_t step = 0; step < steps; ++step) {
        if (earlier.is_as_remembered()) return true;
        work.spend(earlier.step());
    }
    return false;
}

template <typename Layout>
Answers solve_packed(const Cavern& start, const PuzzleOptions& options) {
    Work work(kUndecided, 150, "blocks of 48 cells");
    PackedCavern<Layout> cavern(start);
    std::int64_t flashes = 0;
    std::optional<std::int64_t> synchronised;
    bool decided = false;
    for (std::int64_t step = 1; step <= options.steps || (!decided && step <= options.step_limit); ++step) {
        work.spend(cavern.step());
        if (step <= options.steps) flashes += cavern.flashes();
        if (decided) continue;
        if (cavern.all_flashed()) synchronised = step;
        decided = synchronised || cavern.is_as_remembered();
        if ((step & (step - 1)) == 0) cavern.remember(cavern);
    }
    const std::int64_t tried = std::max(options.steps, options.step_limit);
    if (!decided && !repeats_within<ManyBlocks>(start, tried, work)) throw undecided(tried, flashes);
    return {flashes, synchronised};
}

}  // namespace

Refusal undecided(std::int64_t step_limit, std::int64_t part1) {
    return Refusal(fmt::format("{} within the step limit of {}, so part 2 is unknown (part 1 is {})", kUndecided,
                               step_limit, part1));
}

Answers solve(const Cavern& cavern, const PuzzleOptions& options) {
    if (cavern.width <= kLevelsInWord && cavern.height <= FewBlocks::rows * kLanes) {
        return vectorised([&] { return solve_packed<FewBlocks>(cavern, options); });
    }
    return vectorised([&] { return solve_packed<ManyBlocks>(cavern, options); });
}

}  // namespace petri::octopus
