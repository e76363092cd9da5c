#include "referee/games/cellularena/replay/codingame_view.h"

#include "referee/games/cellularena/replay/line_words.h"
#include "referee/support/error.h"
#include "referee/support/text_file.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

// The lines of a "graphics" text. Anything unexpected throws Error.
class GraphicsReader {
public:
    explicit GraphicsReader(const JsonValue& holder) : text_(holder.at("graphics").string()), lines_(lines_of(text_)) {}
    GraphicsReader(const GraphicsReader&) = delete;

    void next_line() {
        require(next_ < lines_.size());
        words_ = LineWords(lines_[next_++]);
    }

    std::string_view word() { return words_.next(); }

    int integer(int lowest, int highest) {
        const auto value = words_.next_integer(lowest, highest);
        require(value.has_value());
        return value.value_or(0);
    }

    static void require(bool expected) {
        if (!expected) throw Error("not a view of Cellularena");
    }

private:
    std::string text_;
    std::vector<std::string_view> lines_;
    std::size_t next_ = 0;
    LineWords words_{""};
};

// A view is the frame's number, a line end and JSON.
JsonValue view_of(const JsonValue& frame) {
    const std::string view = frame.at("view").string();
    return JsonValue::parse(std::string_view(view).substr(view.find('\n') + 1), frame.file());
}

Cell read_view_cell(GraphicsReader& reader) {
    reader.next_line();
    if (reader.integer(0, 1) == 1) return Cell::wall();
    const std::string_view content = reader.word();
    for (const Protein protein : kProteins) {
        if (content == std::string{letter_of(protein)}) return Cell::source(protein);
    }
    GraphicsReader::require(content == "X");
    return {};
}

// Every league starts each player with one ROOT.
void read_view_root(GraphicsReader& reader, int seat, Board& board) {
    reader.next_line();
    reader.integer(1, 1);
    reader.next_line();
    const int id = reader.integer(seat + 1, seat + 1);
    const Coord cell{reader.integer(0, board.width() - 1), reader.integer(0, board.height() - 1)};
    GraphicsReader::require(reader.word() == name_of(OrganType::Root) && !board[cell].is_organ());
    board[cell] = Cell::holding({.id = id, .owner = seat, .root_id = id});
}

Board read_view_board(GraphicsReader reader) {
    reader.next_line();
    const int width = reader.integer(1, kMaxWidth);
    Board board(width, reader.integer(1, kMaxHeight));
    for (const Coord cell : board.cells()) board[cell] = read_view_cell(reader);
    for (const int seat : kSeats) read_view_root(reader, seat, board);
    return board;
}

std::array<Stock, 2> read_view_stocks(GraphicsReader reader) {
    constexpr int kLargestCount = 1'000'000;
    std::array<Stock, 2> stocks;
    for (Stock& stock : stocks) {
        reader.next_line();
        for (int& amount : stock.amounts) amount = reader.integer(0, kLargestCount);
        reader.next_line();
        for (int messages = reader.integer(0, kLargestCount); messages > 0; --messages) reader.next_line();
    }
    return stocks;
}

}  // namespace

std::optional<Position> start_in_view(const JsonValue& frame) {
    try {
        const JsonValue view = view_of(frame);
        return Position{.board = read_view_board(GraphicsReader(view.at("global"))),
                        .stocks = read_view_stocks(GraphicsReader(view.at("frame"))),
                        .next_id = 3};
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<std::array<Stock, 2>> stocks_in_view(const JsonValue& frame) {
    try {
        return read_view_stocks(GraphicsReader(view_of(frame)));
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<std::array<int, 2>> scores_in_view(const JsonValue& frame) {
    try {
        const std::vector<JsonValue> screen = view_of(frame).at("endScreen").items();
        if (screen.empty()) return std::nullopt;
        const std::vector<JsonValue> scores = screen[0].items(2);
        return std::array{scores[0].integer(-1), scores[1].integer(-1)};
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace petri
