#include "referee/games/cellularena/rules/position.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

namespace petri {
namespace {

constexpr std::size_t kLongestLine = 64;

char* write_cell(char* out, Coord at, const Cell& cell, int seat) {
    out = fmt::format_to(out, FMT_COMPILE("{} {} "), at.x, at.y);
    if (cell.is_wall()) return fmt::format_to(out, FMT_COMPILE("WALL -1 0 X 0 0\n"));
    if (cell.is_source()) return fmt::format_to(out, FMT_COMPILE("{} -1 0 X 0 0\n"), letter_of(cell.protein));
    const Organ& organ = cell.organ;
    return fmt::format_to(out, FMT_COMPILE("{} {} {} {} {} {}\n"), name_of(organ.type), organ.owner == seat ? 1 : 0,
                          organ.id, letter_of(organ.facing), organ.parent_id, organ.root_id);
}

}  // namespace

int count_organs(const Board& board, int seat) {
    return static_cast<int>(std::ranges::count_if(board, [=](const Cell& cell) { return cell.is_organ_of(seat); }));
}

int count_roots(const Board& board, int seat) {
    return static_cast<int>(std::ranges::count_if(
        board, [=](const Cell& cell) { return cell.is_organ_of(seat) && cell.organ.type == OrganType::Root; }));
}

std::optional<Coord> find_organ(const Board& board, int id) {
    const auto found =
        std::ranges::find_if(board, [=](const Cell& cell) { return cell.is_organ() && cell.organ.id == id; });
    if (found == board.end()) return std::nullopt;
    const auto index = static_cast<int>(found - board.begin());
    return Coord{index % board.width(), index / board.width()};
}

std::string cell_name(Coord cell) { return fmt::format("({}, {})", cell.x, cell.y); }

std::string proteins_in_words(const Stock& stock, bool names_zeros) {
    std::vector<std::string> parts;
    for (const Protein protein : kProteins) {
        if (names_zeros || stock[protein] > 0)
            parts.push_back(fmt::format("{} {}", stock[protein], letter_of(protein)));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string size_text(const Board& board) { return fmt::format("{} {}\n", board.width(), board.height()); }

std::string turn_text(const Position& position, int seat) {
    const Board& board = position.board;
    const auto filled = std::ranges::count_if(board, [](const Cell& cell) { return cell.content != Content::Empty; });
    std::string text((filled + 4) * kLongestLine, '\0');
    char* out = fmt::format_to(text.data(), FMT_COMPILE("{}\n"), filled);
    for (const Coord cell : board.cells()) {
        if (board[cell].content != Content::Empty) out = write_cell(out, cell, board[cell], seat);
    }
    for (const int player : {seat, 1 - seat}) {
        const auto [a, b, c, d] = position.stocks[player].amounts;
        out = fmt::format_to(out, FMT_COMPILE("{} {} {} {}\n"), a, b, c, d);
    }
    out = fmt::format_to(out, FMT_COMPILE("{}\n"), count_roots(board, seat));
    text.resize(out - text.data());
    return text;
}

}  // namespace petri
