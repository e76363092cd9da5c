#include "referee/games/cellularena/rules/pasted_input.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "referee/support/error.h"
#include "referee/support/text.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

constexpr std::string_view kStderrHeading = "Standard Error Stream";
constexpr std::string_view kStdoutHeading = "Standard Output Stream";

// The site's console, `petri match --stderr` and `petri replay` each put something before a bot's own text.
std::string_view without_margin(std::string_view line) {
    line = trimmed(line);
    for (const std::string_view margin : {"[0] ", "[1] ", "| ", "> "}) {
        if (line.starts_with(margin)) return line.substr(margin.size());
    }
    return line;
}

// The count of entities and that of actions may be left out, since they follow from the rest.
class PastedInputReader {
public:
    PastedInputReader(const std::vector<NumberedLine>& lines, const std::string& file) : lines_(lines), file_(file) {}

    Position read() {
        MapWords size = take("the board's width and height");
        if (size.words_left() != 2) {
            size.fail(
                "a turn's input does not give the board's size; put its width and height on a line before it. Only the "
                "input may be here, but this line is " +
                quote(lines_[0].text));
        }
        const int width = size.number("the width", 1, kMaxWidth);
        const Board empty(width, size.number("the height", 1, kMaxHeight));

        Position position = read_turn(empty);
        bool is_from_start = position.next_id == 3;
        int highest_next_id = position.next_id;
        for (int turn = 1; next_ < lines_.size(); ++turn) {
            if (turn == kLastTurn) take("").fail(fmt::format("a game has at most {} turns", kLastTurn));
            if (lines_[next_].text == lines_[0].text) ++next_;  // the size again
            highest_next_id += count_roots(position.board, 0) + count_roots(position.board, 1);
            position = read_turn(empty);
            is_from_start = is_from_start && position.next_id <= highest_next_id;  // or turns were left out
            if (is_from_start) position.turn = turn;
        }
        return position;
    }

private:
    int words_ahead() const { return next_ < lines_.size() ? MapWords(lines_[next_], file_).words_left() : 0; }

    MapWords take(std::string_view what) {
        if (next_ < lines_.size()) return {lines_[next_++], file_};
        throw error_at(file_, lines_.empty() ? 1 : lines_.back().number + 1, 1,
                       fmt::format("the input is cut short: expected {}", what));
    }

    Position read_turn(const Board& empty) {
        Position position{empty};
        organs_.clear();
        const std::optional<MapWords> count = words_ahead() == 1 ? std::optional(take("")) : std::nullopt;
        int entities = 0;
        for (; entities == 0 || words_ahead() > 4; ++entities) read_entity(take("an entity"), position.board);
        for (Stock& stock : position.stocks) {
            MapWords words = take("a player's proteins, A B C D");
            for (int& amount : stock.amounts) amount = words.number("a player's proteins, A B C D", 0, kLargestInMap);
            words.require_end();
        }
        if (count) require_count(*count, entities, "entities that follow");
        for (const int seat : kSeats) {
            if (count_roots(position.board, seat) > 0) continue;
            throw error_at(file_, lines_[next_ - 1].number, 1, fmt::format("owner {} has no ROOT", 1 - seat));
        }
        for (const auto& [id, listed] : organs_) link_to_root(listed, position.board);
        position.next_id = organs_.rbegin()->first + 1;
        if (words_ahead() == 1) require_count(take(""), count_roots(position.board, 0), "ROOTs of owner 1");
        return position;
    }

    static void require_count(MapWords words, int found, std::string_view what) {
        const int stated = words.number(fmt::format("the number of {}", what), 0, kLargestInMap);
        if (stated != found) words.fail(fmt::format("this says {}, but the {} are {}", stated, what, found));
    }

    void read_entity(MapWords words, Board& board) {
        if (words.words_left() != 8) words.fail("expected an entity: x y type owner id direction parent root");
        const Coord cell = words.cell(board);
        if (board[cell].content != Content::Empty) words.fail("this cell is listed twice");
        const std::string_view type = words.word();
        if (type == "WALL") {
            board[cell] = Cell::wall();
        } else if (type.size() == 1 && type[0] >= 'A' && type[0] <= 'D') {
            board[cell] = Cell::source(kProteins[type[0] - 'A']);
        } else if (const auto organ_type = organ_type_named(type)) {
            board[cell] = Cell::holding(read_organ(words, *organ_type, cell));
        } else {
            words.fail("unknown type " + quote(type));
        }
    }

    Organ read_organ(MapWords& words, OrganType type, Coord cell) {
        Organ organ{.owner = 1 - words.number("the owner", 0, 1), .type = type};
        organ.id = words.number("an id", 1, kLargestInMap);
        if (organs_.contains(organ.id)) words.fail("another organ has this id");
        const std::string_view facing = words.word();
        const std::size_t direction = facing.size() == 1 ? kDirectionLetters.find(facing[0]) : std::string::npos;
        if (direction == std::string::npos) words.fail("expected a direction, N, E, S or W");
        if (type != OrganType::Root) organ.facing = kDirections[direction];
        const int parent_id = words.number("the parent's id", 0, kLargestInMap);
        if (type != OrganType::Root) organ.parent_id = parent_id;
        organs_.emplace(organ.id, ListedOrgan{cell, words});
        return organ;
    }

    struct ListedOrgan {
        Coord cell;
        MapWords words;  // at its parent's id
    };

    void link_to_root(const ListedOrgan& listed, Board& board) const {
        const ListedOrgan* at = &listed;
        for (std::size_t steps = 0; board[at->cell].organ.type != OrganType::Root; ++steps) {
            const Organ& organ = board[at->cell].organ;
            const auto parent = organs_.find(organ.parent_id);
            if (parent == organs_.end() || manhattan(at->cell, parent->second.cell) != 1 ||
                !board[parent->second.cell].is_organ_of(organ.owner)) {
                at->words.fail("a parent is a neighbouring organ of the same player");
            }
            if (steps == organs_.size()) listed.words.fail("this organ is not connected to a root of its player");
            at = &parent->second;
        }
        board[listed.cell].organ.root_id = board[at->cell].organ.id;
    }

    const std::vector<NumberedLine>& lines_;
    const std::string& file_;
    std::size_t next_ = 0;
    std::map<int, ListedOrgan> organs_;  // of the turn being read, by id
};

}  // namespace

bool is_pasted_input(const std::vector<NumberedLine>& lines) {
    return std::ranges::any_of(lines, [](const NumberedLine& line) {
        const std::size_t type = std::min(line.text.find("ROOT"), line.text.find("WALL"));
        const std::size_t y = line.text.substr(0, type).find_last_not_of(" \t,;");
        return type != std::string::npos && y != std::string::npos &&
               std::isdigit(static_cast<unsigned char>(line.text[y])) != 0;
    });
}

Position parse_pasted_input(const std::vector<NumberedLine>& lines, const std::string& file) {
    std::vector<NumberedLine> printed;
    bool is_stderr = true;
    for (const NumberedLine& line : lines) {
        const std::string_view text = without_margin(line.text);
        if (text.starts_with(kStderrHeading) || text.starts_with(kStdoutHeading)) {
            is_stderr = text.starts_with(kStderrHeading);
        } else if (is_stderr && !text.empty()) {
            printed.push_back({line.number, text});
        }
    }
    return PastedInputReader(printed, file).read();
}

}  // namespace petri
