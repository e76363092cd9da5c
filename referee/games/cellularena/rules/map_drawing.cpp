#include "referee/games/cellularena/rules/map_drawing.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>

#include "referee/games/cellularena/rules/position.h"
#include "referee/support/text.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

constexpr std::string_view kSheetSeparators = "\t,;";
constexpr std::string_view kUnclearEdge =
    "with blanks for empty cells, it is not clear where this board begins; draw each as .";

std::optional<Cell> cell_drawn_as(char symbol) {
    if (symbol == '.' || symbol == ' ') return Cell{};
    if (symbol == '#' || symbol == '*') return Cell::wall();
    if (symbol >= 'A' && symbol <= 'D') return Cell::source(kProteins[symbol - 'A']);
    if (symbol == 'X' || symbol == 'Y') return Cell::holding({.owner = symbol - 'X'});
    if (symbol == 'x' || symbol == 'y') return Cell::holding({.owner = symbol - 'x', .type = OrganType::Basic});
    return std::nullopt;
}

std::size_t indent_of(const NumberedLine& line) { return line.text.find_first_not_of(MapDrawing::kPadding); }

std::string_view visible_part(const NumberedLine& line) {
    return line.text.substr(0, line.text.find_last_not_of(MapDrawing::kPadding) + 1).substr(indent_of(line));
}

// Where each line's cells begin. If rows are equally long without their indents, as when a selection missed the first
// one, each loses its own. Otherwise a deeper indent is empty cells.
std::vector<std::size_t> row_starts(const std::vector<NumberedLine>& lines) {
    std::vector<std::size_t> starts(lines.size());
    std::ranges::transform(lines, starts.begin(), indent_of);
    const bool are_alike = std::ranges::all_of(
        lines, [&](const NumberedLine& line) { return visible_part(line).size() == visible_part(lines[0]).size(); });
    if (!are_alike) std::ranges::fill(starts, std::size_t{std::ranges::min(starts)});
    return starts;
}

// The form and the width go by majority, so that a slip is blamed on its own line and not on all the others.
std::size_t pitch_of(const std::vector<NumberedLine>& lines) {
    int balance = 0;
    std::size_t spacing = 0;
    bool has_dots = false;
    for (const NumberedLine& line : lines) {
        const std::string_view row = visible_part(line);
        has_dots = has_dots || row.find('.') != std::string::npos;
        for (std::size_t i = 1; i < row.size(); ++i) {
            if (i % 2 == 1) balance += row[i] == ' ' ? 1 : -1;
            if (row[i] != ' ') spacing = std::gcd(spacing, i);
        }
    }
    if (has_dots && spacing > 2) return spacing;  // with dots for the empty cells, wide gaps are only gaps
    return balance > 0 ? 2 : 1;
}

void check_symbols(const NumberedLine& row, const std::string& file) {
    for (std::size_t i = 0; i < row.text.size(); ++i) {
        if (cell_drawn_as(row.text[i]) || MapDrawing::kPadding.find(row.text[i]) != std::string::npos) continue;
        std::string symbol = shortened(row.text.substr(i), 1);
        if (symbol.ends_with("...")) symbol.resize(symbol.size() - 3);
        throw error_at(file, row.number, static_cast<long>(i) + 1,
                       fmt::format("unknown character {}; a board is drawn with . # * A B C D X Y x y, and a comment "
                                   "begins with //",
                                   quote(symbol)));
    }
}

}  // namespace

MapDrawing::MapDrawing(const std::vector<NumberedLine>& lines, std::string file) : file_(std::move(file)) {
    if (lines.empty()) throw error_at(file_, 0, 0, "there is no board in it");
    for (const NumberedLine& line : lines) check_symbols(line, file_);
    const auto has_separators = [](const NumberedLine& line) {
        return visible_part(line).find_first_of(kSheetSeparators) != std::string::npos;
    };
    if (std::ranges::any_of(lines, has_separators)) {
        cut_at_separators(lines);
    } else {
        cut_by_column(lines);
    }
    size_the_board();
    for (int y = 0; y < board_.height(); ++y) read_row(y);
    seat_the_roots();
}

Error MapDrawing::error_at_cell(Coord cell, std::string_view cause) const {
    const Row& row = rows_[cell.y];
    const std::size_t index =
        cell.x < std::ssize(row.cells) ? row.cells[cell.x].index : row.cells.back().index + pitch_;
    return error_at(file_, row.number, static_cast<long>(index) + 1, cause);
}

char MapDrawing::symbol_of(const Cell& cell) {
    if (cell.is_organ()) return static_cast<char>((cell.organ.type == OrganType::Root ? 'X' : 'x') + cell.organ.owner);
    if (cell.is_source()) return letter_of(cell.protein);
    return cell.is_wall() ? '#' : '.';
}

void MapDrawing::cut_at_separators(const std::vector<NumberedLine>& lines) {
    pitch_ = 2;
    is_padded_ = true;
    const auto has_dot = [](const NumberedLine& line) { return line.text.find('.') != std::string::npos; };
    const auto is_in_line = [&](const NumberedLine& line) { return indent_of(line) == indent_of(lines[0]); };
    if (std::ranges::none_of(lines, has_dot) || !std::ranges::all_of(lines, is_in_line))
        throw error_at(file_, lines[0].number, 1, kUnclearEdge);
    for (const NumberedLine& line : lines) {
        std::vector<DrawnCell>& cells = rows_.emplace_back(Row{line.number, {{' ', indent_of(line)}}}).cells;
        for (std::size_t i = indent_of(line), end = i + visible_part(line).size(); i < end; ++i) {
            const char symbol = line.text[i];
            if (kSheetSeparators.find(symbol) != std::string::npos) {
                cells.push_back({' ', i + 1});
            } else if (symbol != ' ' && cells.back().symbol == ' ') {
                cells.back() = {symbol, i};
            } else if (symbol != ' ') {
                throw error_at(file_, line.number, static_cast<long>(i) + 1,
                               "expected a tab or a comma: this board has one between cells");
            }
        }
    }
}

void MapDrawing::cut_by_column(const std::vector<NumberedLine>& lines) {
    pitch_ = pitch_of(lines);
    const std::vector<std::size_t> starts = row_starts(lines);
    is_padded_ = std::ranges::max(starts) > 0;
    for (std::size_t y = 0; y < lines.size(); ++y) {
        const NumberedLine& line = lines[y];
        std::vector<DrawnCell>& cells = rows_.emplace_back(Row{line.number}).cells;
        for (std::size_t i = starts[y]; i < indent_of(line) + visible_part(line).size(); ++i) {
            const auto slip = [&](std::string_view cause) {
                return error_at(file_, line.number, static_cast<long>(i) + 1, cause);
            };
            const bool is_blank = kPadding.find(line.text[i]) != std::string::npos;
            if (pitch_ == 1 && is_blank) throw slip("a blank; draw an empty cell as .");
            if ((i - starts[y]) % pitch_ == 0) {
                cells.push_back({is_blank ? ' ' : line.text[i], i});
            } else if (!is_blank) {
                throw slip("expected a blank: this board has one between cells");
            }
        }
    }
}

void MapDrawing::size_the_board() {
    require_clear_edges();
    int width = 0;
    std::map<int, int> votes;
    for (const Row& row : rows_) {
        const auto cells = static_cast<int>(row.cells.size());
        const int count = ++votes[cells];
        if (width == 0 || count > votes[width]) width = cells;
    }
    const auto height = static_cast<int>(rows_.size());
    if (width > kMaxWidth || height > kMaxHeight) {
        throw error_at_cell(
            width > kMaxWidth ? Coord{kMaxWidth, 0} : Coord{0, kMaxHeight},
            fmt::format("the board is {} x {}; the limit is {} x {}", width, height, kMaxWidth, kMaxHeight));
    }
    board_ = Board(width, height);
}

// Where blanks are empty cells, those before a row may be cells too, unless walls show where the board begins.
void MapDrawing::require_clear_edges() const {
    const auto is_walled = [](const Row& row) { return row.cells[0].symbol == '#' || row.cells[0].symbol == '*'; };
    if (!is_padded_ || std::ranges::all_of(rows_, is_walled)) return;
    for (const Row& row : rows_) {
        const auto blank = std::ranges::find(row.cells, ' ', &DrawnCell::symbol);
        if (blank == row.cells.end()) continue;
        throw error_at(file_, row.number, static_cast<long>(blank->index) + 1, kUnclearEdge);
    }
}

void MapDrawing::read_row(int y) {
    const Row& row = rows_[y];
    if (y > 0 && row.number != rows_[y - 1].number + 1) {
        throw error_at_cell({0, y}, "this row is apart from the rest of the board; draw an empty row with dots");
    }
    const auto cells = static_cast<int>(row.cells.size());
    if (cells != board_.width()) {
        throw error_at_cell(
            {std::min(cells, board_.width()), y},
            fmt::format("ragged row: it has {} and the board is {} wide", count_of(cells, "cell"), board_.width()));
    }
    for (int x = 0; x < cells; ++x) board_[{x, y}] = cell_drawn_as(row.cells[x].symbol).value_or(Cell{});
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
