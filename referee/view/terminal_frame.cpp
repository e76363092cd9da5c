#include "referee/view/terminal_frame.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "referee/view/terminal_pen.h"
#include "shared/game/board.h"

namespace petri {
namespace {

constexpr int kWidestRuledGrid = 32;  // a wider one gets a character a cell, and no coordinates
constexpr int kRulerWidth = 3;
constexpr int kBarLength = 10;

char arrow_of(Direction facing) { return std::string_view("^>v<")[static_cast<int>(facing)]; }

// Side 0 is in capitals, so that the sides differ without colour too.
std::string glyph_of(const Piece& piece) {
    const auto letter = [&](std::string_view by_side) { return std::string(1, by_side[piece.side == 1 ? 1 : 0]); };
    if (piece.kind == "ROOT") return letter("Rr");
    if (piece.kind == "BASIC") return letter("Oo");
    if (piece.kind == "HARVESTER") return letter("Hh") + arrow_of(piece.facing);
    if (piece.kind == "TENTACLE") return letter("Tt") + arrow_of(piece.facing);
    if (piece.kind == "SPORER") return letter("Ss") + arrow_of(piece.facing);
    return "@";
}

std::string in_cell(std::string_view glyph, int width) {
    return fmt::format("{}{:<{}.{}}", width == 3 ? " " : "", glyph, std::min(width, 2), std::min(width, 2));
}

std::string draw_tile(const Tile& tile, int width, const Pen& pen) {
    const std::string symbol = one_line({&tile.symbol, 1});
    const std::string text = in_cell(symbol, width);
    switch (tile.art) {
        case Tile::Art::Floor: return pen.faint(text);
        case Tile::Art::Wall: return pen.solid(std::string(width, symbol[0]));
        case Tile::Art::Fill: return pen.on_colour(tile.colour, text);
        default: return pen.of_colour(tile.colour, text);
    }
}

// The first of `count` positions out of `all` that have `focus` as near their middle as can be.
int window_start(int focus, int count, int all) { return std::clamp(focus - count / 2, 0, all - count); }

class GridDrawing {
public:
    GridDrawing(const Film& film, const Grid& grid, const Pen& pen, ScreenSize room)
        : grid_(grid), pen_(pen), pieces_(static_cast<int>(grid.rows[0].size()), static_cast<int>(grid.rows.size())) {
        const bool roomy = width() <= kWidestRuledGrid && kRulerWidth + 3 * width() <= room.columns;
        const bool snug = width() <= kWidestRuledGrid && 2 * width() <= room.columns;
        ruled_ = roomy && !is_hex();
        cell_width_ = ruled_ ? 3 : 1 + static_cast<int>(is_hex() || snug);
        tiles_.fill(in_cell("", cell_width_));
        for (const Tile& tile : film.legend) {
            tiles_[static_cast<unsigned char>(tile.symbol)] = draw_tile(tile, cell_width_, pen);
        }
        for (const Piece& piece : grid.pieces) {
            if (pieces_.contains(local(piece.cell))) pieces_[local(piece.cell)] = &piece;
        }
        choose_window(room);
    }

    std::string text() const {
        std::string text = ruled_ ? ruler() : "";
        for (int y = top_; y < top_ + lines_; ++y) text += row(y);
        return text;
    }

private:
    int width() const { return pieces_.width(); }
    int height() const { return pieces_.height(); }
    bool is_hex() const { return grid_.shape == Grid::Shape::Hex; }
    Coord local(Coord cell) const { return {cell.x - grid_.origin.x, cell.y - grid_.origin.y}; }
    int column_of(Coord cell) const { return cell.x * cell_width_ + (is_hex() ? cell.y : 0); }

    void choose_window(ScreenSize room) {
        const Coord focus = grid_.pieces.empty() ? Coord{width() / 2, height() / 2} : local(grid_.pieces[0].cell);
        const int all_columns = column_of({width(), height() - 1});
        columns_ = std::min(all_columns, room.columns);
        lines_ = std::clamp(room.lines - static_cast<int>(ruled_), 1, height());
        left_ = window_start(column_of(focus), columns_, all_columns);
        top_ = window_start(focus.y, lines_, height());
    }

    std::string ruler() const {
        std::string numbers(kRulerWidth - 1, ' ');
        for (int x = 0; x < width(); ++x) numbers += fmt::format("{:>3}", x + grid_.origin.x);
        return pen_.faint(numbers) + "\n";
    }

    std::string row(int y) const {
        std::string line = ruled_ ? pen_.faint(fmt::format("{:>2} ", y + grid_.origin.y)) : "";
        bool indented = false;
        for (int x = 0; x < width(); ++x) {
            const int column = column_of({x, y}) - left_;
            if (column < 0 || column + cell_width_ > columns_) continue;
            if (!indented) line.append(column, ' ');
            indented = true;
            const Piece* piece = pieces_[{x, y}];
            line += piece != nullptr ? pen_.on_side(piece->side, in_cell(glyph_of(*piece), cell_width_))
                                     : tiles_[static_cast<unsigned char>(grid_.rows[y][x])];
        }
        line.erase(line.find_last_not_of(' ') + 1);
        return line + "\n";
    }

    const Grid& grid_;
    const Pen& pen_;
    CellMap<const Piece*> pieces_;
    std::array<std::string, 256> tiles_;
    bool ruled_ = false;
    int cell_width_ = 1;
    int left_ = 0;
    int top_ = 0;
    int columns_ = 0;
    int lines_ = 0;
};

std::string bar_of(double fill) {
    const auto length = static_cast<std::size_t>(std::ceil(std::clamp(fill, 0.0, 1.0) * kBarLength));
    return std::string(length, '#') + std::string(kBarLength - length, '.');
}

// Of a grid larger than `room`, the part around its first piece, or else its middle.
std::string draw_grid(const Film& film, const Grid& grid, const Pen& pen, ScreenSize room) {
    return grid.rows.empty() ? "" : GridDrawing(film, grid, pen, room).text();
}

std::string draw_table(const Table& table, const Pen& pen) {
    std::vector<std::size_t> widths;
    const auto measure = [&](const std::vector<std::string>& cells) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (std::size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], cells[i].size());
    };
    const auto aligned = [&](const std::vector<std::string>& cells) {
        std::string line;
        for (std::size_t i = 0; i < cells.size(); ++i) line += fmt::format("  {:<{}}", one_line(cells[i]), widths[i]);
        return line;
    };
    measure(table.columns);
    for (const Table::Row& row : table.rows) measure(row.cells);

    std::string text = pen.faint(std::string(kBarLength, ' ') + aligned(table.columns)) + "\n";
    for (const Table::Row& row : table.rows) {
        text += pen.of_side(row.side, bar_of(row.fill)) + aligned(row.cells);
        if (row.target_row) {
            const Table::Row& target = table.rows.at(*row.target_row);
            text += "  -> " + pen.of_side(target.side, one_line(target.cells.at(0)));
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += "\n";
    }
    return text;
}

constexpr int kLinesBesidePicture = 5;  // the heading, the counters, and a line for whoever shows the frame
constexpr std::size_t kLongestShownName = 24;

// Two bots often differ only in their last word.
std::string fitted(const std::string& name) {
    constexpr std::size_t kBeginning = 8;
    std::string cut = shortened(name, kLongestShownName);
    const std::size_t blank = name.rfind(' ');
    if (cut == name || blank == std::string::npos || blank < kBeginning) return cut;
    return shortened(name, kBeginning) + shortened(name.substr(blank + 1), kLongestShownName - kBeginning);
}

std::string name_of_side(const Film& film, int side, const Pen& pen) {
    if (side < 0 || side >= std::ssize(film.sides)) return "";
    return pen.of_side(side, one_line(fitted(film.sides[side])));
}

std::string draw_heading(const Film& film, const Frame& frame, const Pen& pen) {
    const std::optional<StageStep>& stage = frame.stage_step;
    std::string line = pen.bold(stage ? fmt::format("step {}, {} {}", frame.step, one_line(stage->name), stage->number)
                                      : fmt::format("{} {}", one_line(film.step_name), frame.step));
    if (!frame.caption.empty()) line += "  " + one_line(frame.caption);
    if (frame.balance) line += fmt::format("  value {:+.2f}", *frame.balance);
    return line + "\n";
}

std::string draw_counters(const Film& film, const Frame& frame, const Pen& pen) {
    std::string text;
    for (int side = kNoSide; side < std::ssize(film.sides); ++side) {
        std::string line;
        for (const Counter& counter : frame.counters) {
            if (counter.side != side) continue;
            line += fmt::format("  {} {}", one_line(counter.name), pen.bold(fmt::format("{:.15g}", counter.value)));
            if (counter.rate.value_or(0) != 0) line += fmt::format("{:+g}", counter.rate.value_or(0));
        }
        if (line.empty()) continue;
        text += (side == kNoSide ? line.substr(2) : name_of_side(film, side, pen) + ":" + line) + "\n";
    }
    return text;
}

std::string draw_events(const Frame& frame, const Pen& pen) {
    std::string text = frame.bookmark.empty() ? "" : pen.bold("! " + one_line(frame.bookmark)) + "\n";
    for (const Event& event : frame.events) {
        const bool shown_in_report = event.kind == EventKind::Message;
        if (event.text.empty() || shown_in_report) continue;
        text += pen.of_side(event.side, "*") + " " + one_line(event.text) + "\n";
    }
    return text;
}

std::string draw_report(const Film& film, const Report& report, const Pen& pen) {
    std::string text = name_of_side(film, report.side, pen) + " answered";
    if (report.milliseconds) text += fmt::format(" in {:.1f} ms", *report.milliseconds);
    text += ":\n";
    for (const Report::Line& line : report.lines) {
        text += "  " + one_line(line.text);
        if (!line.problem.empty()) text += pen.alarm("  <- " + one_line(line.problem));
        text += "\n";
    }
    for (const std::string& advice : report.advice) text += "  analyst: " + one_line(advice) + "\n";
    for (const std::string_view line : lines_of(report.stderr_text)) text += pen.faint("  | " + one_line(line)) + "\n";
    return text;
}

}  // namespace

std::string draw_frame(const Film& film, const Frame& frame, bool colour, ScreenSize room) {
    const Pen pen(colour);
    room.lines -= kLinesBesidePicture;
    const Grid* grid = std::get_if<Grid>(&frame.picture);
    std::string text = draw_heading(film, frame, pen);
    text += grid != nullptr ? draw_grid(film, *grid, pen, room) : draw_table(std::get<Table>(frame.picture), pen);
    text += draw_counters(film, frame, pen) + draw_events(frame, pen);
    for (const Report& report : frame.reports) text += draw_report(film, report, pen);
    return text;
}

}  // namespace petri
