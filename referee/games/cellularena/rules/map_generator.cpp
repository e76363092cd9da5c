#include "referee/games/cellularena/rules/map_generator.h"

#include <algorithm>
#include <random>

#include "referee/games/cellularena/rules/java_random.h"
#include "shared/game/board.h"

namespace petri {
namespace {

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

Position starting_position(Board board, std::array<Coord, 2> roots, Stock stock) {
    Position position{std::move(board), {stock, stock}};
    for (const int seat : kSeats) {
        const int id = position.next_id++;
        position.board[roots[seat]] = Cell::holding({.id = id, .owner = seat, .root_id = id});
    }
    return position;
}

// Every change is made to a cell and to its twin, so that both players get the same board.
class FullMapGenerator {
public:
    explicit FullMapGenerator(JavaRandom& random) : random_(random) {}

    Position generate() {
        const int height = random_.range(8, 13);
        const int width = 2 * height;
        board_ = Board(width, height);
        pool_ = board_.cells();
        point_symmetric_ = random_.coin();
        if (!point_symmetric_) point_symmetric_ = random_.coin();
        const auto sources = static_cast<int>(random_.fraction() * 0.25 * height * width);
        const auto walls = static_cast<int>(random_.fraction() * 0.5 * height * width);

        for (int placed = 0; placed < walls && !pool_.empty();) placed += put_at_random(Cell::wall());
        for (int k = 0, placed = 0; (placed < sources && !pool_.empty()) || k < 8; ++k) {
            placed += put_at_random(Cell::source(kProteins[k % 4]));
        }
        const Coord start{random_.range(0, 4), random_.range(0, 4)};
        put(start, Cell{});
        join_regions();

        Stock stock;
        for (int& amount : stock.amounts) amount = random_.range(3, 11);
        return starting_position(board_, {start, twin_of(start)}, stock);
    }

private:
    Coord twin_of(Coord cell) const {
        return {board_.width() - 1 - cell.x, point_symmetric_ ? board_.height() - 1 - cell.y : cell.y};
    }

    void put(Coord cell, const Cell& content) { board_[cell] = board_[twin_of(cell)] = content; }

    // Returns how many cells are new to this kind of content: the twin of an earlier pick stays in the pool.
    int put_at_random(const Cell& content) {
        const auto picked = pool_.begin() + random_.below(static_cast<int>(pool_.size()));
        const bool is_new = board_[*picked].content != content.content;
        put(*picked, content);
        pool_.erase(picked);
        return is_new ? 2 : 0;
    }

    void join_regions() {
        std::vector<Coord> walls = board_.cells();
        std::erase_if(walls, [&](Coord cell) { return !board_[cell].is_wall(); });
        random_.shuffle(walls);
        const auto open = [&](Coord wall) {
            put(wall, Cell{});
            std::erase(walls, wall);
            std::erase(walls, twin_of(wall));
        };

        Regions regions(board_);
        while (regions.count() > 1) {
            const auto bridge = std::ranges::find_if(walls, [&](Coord wall) { return regions.separates(wall); });
            if (bridge != walls.end()) {
                regions.merge_around(*bridge);
                open(*bridge);
                continue;
            }
            const auto edge = std::ranges::find_if(walls, [&](Coord wall) { return borders_open_cell(wall); });
            if (edge != walls.end()) open(*edge);
            regions = Regions(board_);
        }
    }

    bool borders_open_cell(Coord wall) const {
        return std::ranges::any_of(kDirections, [&](Direction direction) {
            const Coord beside = neighbour(wall, direction);
            return board_.contains(beside) && !board_[beside].is_wall();
        });
    }

    JavaRandom& random_;
    Board board_;
    std::vector<Coord> pool_;
    bool point_symmetric_ = false;
};

constexpr Coord kWoodStart{1, 2};

Board wood_board(int height, std::initializer_list<int> open_rows) {
    Board board(18, height, Cell::wall());
    for (const int y : open_rows) {
        for (int x = 1; x <= 16; ++x) board[{x, y}] = Cell{};
    }
    return board;
}

// Puts an A in the upper room at `distance` to the right of `from`, and another below it in the lower room.
Coord place_wood_source(Board& board, Coord from, int distance, JavaRandom& random) {
    std::vector<Coord> cells = board.cells();
    std::erase_if(cells, [&](Coord cell) {
        return board[cell].is_wall() || cell.x <= from.x || cell.y >= 4 || manhattan(cell, from) != distance;
    });
    random.shuffle(cells);
    const Coord cell = cells.at(0);
    board[cell] = board[{cell.x, cell.y + 4}] = Cell::source(Protein::A);
    return cell;
}

Position wood_map(int league, JavaRandom& random) {
    if (league == 3) return starting_position(wood_board(8, {2, 3, 4, 5}), {kWoodStart, {16, 5}}, {{50, 50, 50, 0}});

    Board board = wood_board(9, {1, 2, 3, 5, 6, 7});
    board[{16, 4}] = Cell{};
    Stock stock{{10, 0, 0, 0}};
    if (league == 1) {
        for (Coord last = kWoodStart; last.x < 15;) last = place_wood_source(board, last, 3, random);
    } else if (league == 2) {
        stock = {{10, 0, 1, 1}};
        place_wood_source(board, kWoodStart, random.range(4, 6), random);
    } else {
        stock = {{6, 2, 2, 3}};
        place_wood_source(board, kWoodStart, random.range(15, 17), random);
    }
    return starting_position(board, {kWoodStart, {1, 6}}, stock);
}

}  // namespace

Position generate_map(std::int64_t seed, int league) {
    JavaRandom random(seed);
    return league == kFullLeague ? FullMapGenerator(random).generate() : wood_map(league, random);
}

// Short enough to type again, and never 0, for which the official referee has no fixed map.
std::int64_t random_seed() { return 1 + std::random_device()() % 999'999'999; }

}  // namespace petri
