#include "shared/protocol/turn_input.h"

#include <charconv>
#include <stdexcept>
#include <string>

#include "shared/game/constants.h"

namespace petri {
namespace {

// Reads words straight from the buffer: operator>> would take a good part of a quick bot's turn.
class WordReader {
public:
    WordReader(std::istream& stream, int turn) : buffer_(*stream.rdbuf()), turn_(turn) {}

    bool at_end() {
        while (buffer_.sgetc() >= 0 && buffer_.sgetc() <= ' ') buffer_.sbumpc();
        return buffer_.sgetc() < 0;
    }

    const std::string& word() {
        word_.clear();
        at_end();
        while (buffer_.sgetc() > ' ' && word_.size() < 20) word_ += static_cast<char>(buffer_.sbumpc());
        return word_;
    }

    int number(const char* what, int lowest = 0, int highest = 1'000'000'000) {
        int value = 0;
        word();
        const auto [end, error] = std::from_chars(word_.data(), word_.data() + word_.size(), value);
        if (error != std::errc{} || *end != '\0' || value < lowest || value > highest) fail(what);
        return value;
    }

    [[noreturn]] void fail(const char* what) const {
        throw std::runtime_error("turn " + std::to_string(turn_) + ": expected " + what + ", got " +
                                 (word_.empty() ? "the end of the input" : "'" + word_ + "'"));
    }

private:
    std::streambuf& buffer_;
    int turn_;
    std::string word_;
};

Cell read_cell_type(WordReader& words) {
    const std::string& name = words.word();
    if (name == "WALL") return Cell::wall();
    if (name.size() == 1 && name[0] >= 'A' && name[0] <= 'D') return Cell::source(kProteins[name[0] - 'A']);
    const auto type = organ_type_named(name);
    if (!type) words.fail("a cell's type");
    return Cell::holding({0, 0, *type});
}

void read_cell(WordReader& words, Board& board) {
    const int x = words.number("an x on the board", 0, board.width() - 1);
    const int y = words.number("a y on the board", 0, board.height() - 1);
    Cell cell = read_cell_type(words);
    cell.organ.owner = words.number("an owner", cell.is_organ() ? 0 : -1, 1);
    cell.organ.id = words.number("an id");
    const auto facing = kDirectionLetters.find(words.word()[0]);
    if (facing < kDirections.size()) {
        cell.organ.facing = kDirections[facing];
    } else if (cell.is_organ()) {
        words.fail("a direction");
    }
    cell.organ.parent_id = words.number("a parent's id");
    cell.organ.root_id = words.number("a root's id");
    board[{x, y}] = cell;
}

}  // namespace

bool read_turn(std::istream& stream, TurnInput& input) {
    WordReader words(stream, ++input.turn);
    if (words.at_end()) return false;
    const bool first = input.board.width() == 0;
    const int width = first ? words.number("the board's width", 1, kMaxWidth) : input.board.width();
    const int height = first ? words.number("the board's height", 1, kMaxHeight) : input.board.height();
    input.board = Board(width, height);
    for (int left = words.number("the number of cells", 0, width * height); left > 0; --left) {
        read_cell(words, input.board);
    }
    for (const int owner : {kMe, kEnemy}) {
        for (int& amount : input.stocks[owner].amounts) amount = words.number("a stock");
    }
    input.organisms = words.number("the number of organisms", 0, width * height);
    return true;
}

}  // namespace petri
