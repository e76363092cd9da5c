#include "referee/cellularena/map_drawing.h"

#include <fmt/core.h>

#include <map>
#include <optional>

#include "referee/cellularena/position.h"
#include "referee/support/text.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

std::optional<Cell> cell_drawn_as(char symbol) {
    if (symbol == '.' || symbol == ' ') return Cell{};
    if (symbol == '#' || symbol == '*') return Cell::wall();
    if (symbol >= 'A' && symbol <= 'D') return Cell::source(kProteins[symbol - 'A']);
    if (symbol == 'X' || symbol == 'Y') return Cell::holding({.owner = symbol - 'X'});
    if (symbol == 'x' || symbol == 'y') return Cell::holding({.owner = symbol - 'x', .type = OrganType::Basic});
    return std::nullopt;
}

// The form and the width go by majority, so that a slip is blamed on its own line and not on all the others.
bool is_spaced(const std::vector<NumberedLine>& rows) {
    int balance = 0;
    for (const NumberedLine& row : rows) {
        for (std::size_t i = 1; i < row.text.size(); i += 2) balance += row.text[i] == ' ' ? 1 : -1;
    }
    return balance > 0;
}

void check_symbols(const NumberedLine& row, const std::string& file) {
    for (std::size_t i = 0; i < row.text.size(); ++i) {
        if (cell_drawn_as(row.text[i])) continue;
        std::string symbol = shortened(row.text.substr(i), 1);
        if (symbol.ends_with("...")) symbol.resize(symbol.size() - 3);
        throw error_at(file, row.number, static_cast<long>(i) + 1,
                       fmt::format("unknown character {}; a board is drawn with . # * A B C D X Y x y, and a comment "
                                   "begins with //",
                                   quote(symbol)));
    }
}

}  // namespace

MapDrawing::MapDrawing(std::vector<NumberedLine> rows, std::string file)
    : rows_(std::move(rows)), file_(std::move(file)), pitch_(is_spaced(rows_) ? 2 : 1) {
    if (rows_.empty()) throw error_at(file_, 0, 0, "there is no board in it");
    int width = 0;
    std::map<int, int> votes;
    for (const NumberedLine& row : rows_) {
        check_symbols(row, file_);
        const int count = ++votes[cells_in(row)];
        if (width == 0 || count > votes[width]) width = cells_in(row);
    }
    const auto height = static_cast<int>(rows_.size());
    if (width > kMaxWidth || height > kMaxHeight) {
        throw error_at_cell(
            width > kMaxWidth ? Coord{kMaxWidth, 0} : Coord{0, kMaxHeight},
            fmt::format("the board is {} x {}; the limit is {} x {}", width, height, kMaxWidth, kMaxHeight));
    }
    board_ = Board(width, height);
    for (int y = 0; y < height; ++y) read_row(y);
    seat_the_roots();
}

Error MapDrawing::error_at_cell(Coord cell, std::string_view cause) const {
    return error_at(file_, rows_[cell.y].number, cell.x * pitch_ + 1, cause);
}

char MapDrawing::symbol_of(const Cell& cell) {
    if (cell.is_organ()) return static_cast<char>((cell.organ.type == OrganType::Root ? 'X' : 'x') + cell.organ.owner);
    if (cell.is_source()) return letter_of(cell.protein);
    return cell.is_wall() ? '#' : '.';
}

int MapDrawing::cells_in(const NumberedLine& row) const {
    return (static_cast<int>(row.text.size()) + pitch_ - 1) / pitch_;
}

void MapDrawing::read_row(int y) {
    const NumberedLine& row = rows_[y];
    if (y > 0 && row.number != rows_[y - 1].number + 1) {
        throw error_at_cell({0, y}, "this row is apart from the rest of the board; draw an empty row with dots");
    }
    for (int i = 0; i < std::ssize(row.text); ++i) {
        const bool blank = row.text[i] == ' ';
        if (pitch_ == 1 && blank) throw error_at(file_, row.number, i + 1, "a blank; draw an empty cell as .");
        if (i % pitch_ != 0 && !blank) {
            throw error_at(file_, row.number, i + 1, "expected a blank: this board has one between cells");
        }
    }
    if (cells_in(row) != board_.width()) {
        throw error_at_cell({std::min(cells_in(row), board_.width()), y},
                            fmt::format("ragged row: it has {} and the board is {} wide",
                                        count_of(cells_in(row), "cell"), board_.width()));
    }
    for (int x = 0; x < board_.width(); ++x) {
        board_[{x, y}] = cell_drawn_as(row.text[static_cast<std::size_t>(x) * pitch_]).value_or(Cell{});
    }
}

void MapDrawing::seat_the_roots() {
    std::vector<Coord> roots = board_.cells();
    std::erase_if(roots, [&](Coord cell) { return symbol_of(board_[cell]) != 'X'; });
    if (roots.empty()) throw error_at_cell({0, 0}, "player 0 has no root on this board; draw an X");
    if (count_roots(board_, 1) > 0) return;
    if (roots.size() == 1) throw error_at_cell(roots[0], "this is the only root; draw a Y for player 1");
    if (roots.size() > 2) throw error_at_cell(roots[2], "a third X and no Y; draw the roots of player 1 as Y");
    board_[roots[1]].organ.owner = 1;
}

}  // namespace petri
