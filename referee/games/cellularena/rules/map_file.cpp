#include "referee/games/cellularena/rules/map_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "referee/games/cellularena/rules/map_drawing.h"
#include "referee/games/cellularena/rules/pasted_input.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

constexpr Stock kDefaultStock{{10, 0, 0, 0}};

// The lines on which things were set, so that nothing is set twice.
class SettingsGiven {
public:
    void add(const std::string& what, const MapWords& words) {
        const auto [first, is_new] = lines_.emplace(what, words.line_number());
        if (!is_new) words.fail(fmt::format("{} is given twice, here and on line {}", what, first->second));
    }

private:
    std::map<std::string, int> lines_;
};

// The settings that a drawing and a pasted input can both have.
class GameSettings {
public:
    void apply(MapWords words, Position& position) {
        const std::string_view typed = words.word();
        const std::string key = upper_case(typed);
        if (key == "PETRI-MAP") {
            words.word();
        } else if (key == "TURN") {
            given_.add("the turn", words);
            position.turn = words.number("the number of turns played", 0, kLastTurn - 1);
        } else if (key == "NEXT-ID") {
            given_.add("the next id", words);
            const int highest = position.next_id - 1;
            position.next_id = words.number("an id", 1, kLargestInMap + 1);
            if (position.next_id <= highest)
                words.fail(fmt::format("the next id must be above {}, which is in use", highest));
        } else if (key == "STOCK") {
            const int seat = words.number("a player, then its A B C D", 0, 1);
            given_.add(fmt::format("player {}'s stock", seat), words);
            for (int& amount : position.stocks[seat].amounts) amount = words.number("an amount", 0, kLargestInMap);
        } else {
            words.fail(
                fmt::format("unknown setting {}; the settings are stock, organ, turn and next-id", quote(typed)));
        }
        words.require_end();
    }

private:
    SettingsGiven given_;
};

// Completes a drawing with its organ settings, and with the parents and ids that they leave open.
class MapBuilder {
public:
    explicit MapBuilder(const MapDrawing& drawing)
        : drawing_(drawing),
          position_{drawing.board(), {kDefaultStock, kDefaultStock}},
          parents_(board().width(), board().height()) {}

    void describe_organ(MapWords words) {
        words.word();
        const Coord cell = words.cell(board());
        if (!board()[cell].is_organ()) words.fail("no organ is drawn on this cell");
        while (words.words_left() > 0) {
            const std::string_view detail = read_detail(words, cell);
            given_.add(fmt::format("the {} of the organ at {}", detail, cell_name(cell)), words);
        }
    }

    Position finish() {
        int unused_id = 1;
        for (const Coord cell : organs_parents_first()) {
            Organ& organ = board()[cell].organ;
            while (ids_.contains(unused_id)) ++unused_id;
            if (organ.id == 0) ids_.insert(organ.id = unused_id);
            const auto parent = parents_[cell];
            organ.parent_id = parent ? board()[*parent].organ.id : 0;
            organ.root_id = parent ? board()[*parent].organ.root_id : organ.id;
        }
        position_.next_id = *ids_.rbegin() + 1;
        return position_;
    }

private:
    Board& board() { return position_.board; }

    // Returns the name of what it has read.
    std::string_view read_detail(MapWords& words, Coord cell) {
        Organ& organ = board()[cell].organ;
        const bool is_root = organ.type == OrganType::Root;
        const std::string_view typed = words.word();
        const std::string word = upper_case(typed);
        if (const auto type = organ_type_named(word)) {
            if ((*type == OrganType::Root) != is_root) words.fail("a ROOT is drawn as X or Y, any other as x or y");
            organ.type = *type;
            return "type";
        }
        if (word.size() == 1 && kDirectionLetters.find(word[0]) != std::string::npos) {
            organ.facing = kDirections[kDirectionLetters.find(word[0])];
            if (is_root && organ.facing != Direction::North) words.fail("a ROOT faces N");
            return "direction";
        }
        if (word == "ID") {
            organ.id = words.number("an id", 1, kLargestInMap);
            if (!ids_.insert(organ.id).second) words.fail("another organ has this id");
            return "id";
        }
        if (word != "PARENT")
            words.fail("expected an organ type, a direction, 'id N' or 'parent X,Y', not " + quote(typed));
        if (is_root) words.fail("a ROOT has no parent");
        const Coord parent = parents_[cell].emplace(words.cell(board()));
        if (manhattan(cell, parent) != 1 || !board()[parent].is_organ_of(organ.owner))
            words.fail("a parent is a neighbouring organ of the same player");
        return "parent";
    }

    // Spreads from the roots, so an organ with no stated parent hangs from its neighbour nearest to one.
    std::vector<Coord> organs_parents_first() {
        std::vector<Coord> order = roots_in_id_order();
        CellMap<char> reached(board().width(), board().height());
        for (const Coord root : order) reached[root] = true;
        for (std::size_t i = 0; i < order.size(); ++i) {
            const Coord parent = order[i];
            for (const Direction direction : kDirections) {
                const Coord cell = neighbour(parent, direction);
                if (!board().contains(cell) || !board()[cell].is_organ_of(board()[parent].organ.owner)) continue;
                if (reached[cell] || parents_[cell].value_or(parent) != parent) continue;
                reached[cell] = true;
                parents_[cell] = parent;
                order.push_back(cell);
            }
        }
        for (const Coord cell : board().cells()) {
            if (board()[cell].is_organ() && !reached[cell]) {
                throw drawing_.error_at_cell(cell, "this organ is not connected to a root of its player");
            }
        }
        return order;
    }

    // Each player's first root comes first, to get the official ids 1 and 2.
    std::vector<Coord> roots_in_id_order() {
        std::vector<Coord> roots = board().cells();
        std::erase_if(roots, [&](Coord cell) {
            return !board()[cell].is_organ() || board()[cell].organ.type != OrganType::Root;
        });
        for (const int seat : kSeats) {
            const auto first = std::ranges::find(roots, seat, [&](Coord cell) { return board()[cell].organ.owner; });
            std::rotate(roots.begin() + seat, first, first + 1);
        }
        return roots;
    }

    const MapDrawing& drawing_;
    Position position_;
    CellMap<std::optional<Coord>> parents_;
    std::set<int> ids_;
    SettingsGiven given_;
};

std::string key_of(MapWords words) { return upper_case(words.word()); }

// A setting begins with its key, or with a slip for one: a word in lower case, which a row of organs such as xxy is
// not.
bool is_setting(NumberedLine line, const std::string& file) {
    const std::string key = key_of({line, file});
    if (key == "PETRI-MAP" || key == "TURN" || key == "NEXT-ID" || key == "STOCK" || key == "ORGAN") return true;
    const std::string_view text = trimmed(line.text);
    const std::string_view word = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    return word.size() >= 4 && word.find_first_not_of("xy") < 2;
}

// Comes before anything else is read, since a newer format may have changed anything.
void check_map_version(MapWords words) {
    if (upper_case(words.word()) != "PETRI-MAP" || words.number("a version", 1, kLargestInMap) <= kMapVersion) return;
    words.fail(fmt::format("this map's version is newer than this Petri reads ({}); update Petri", kMapVersion));
}

Position drawn_position(const std::vector<NumberedLine>& rows, const std::vector<MapWords>& organs,
                        const std::string& file) {
    const MapDrawing drawing(rows, file);
    MapBuilder builder(drawing);
    for (const MapWords& organ : organs) builder.describe_organ(organ);
    return builder.finish();
}

std::string organ_setting(const Board& board, Coord cell) {
    const Organ& organ = board[cell].organ;
    std::string line =
        fmt::format("organ {},{} {} {} id {}", cell.x, cell.y, name_of(organ.type), letter_of(organ.facing), organ.id);
    if (const auto parent = find_organ(board, organ.parent_id))
        line += fmt::format(" parent {},{}", parent->x, parent->y);
    return line + "\n";
}

}  // namespace

Position parse_map(std::string_view text, const std::string& file) {
    // A web page keeps blanks as no-break spaces, a word processor joins three dots, and a spreadsheet quotes cells.
    const std::string plain = with_replaced(with_replaced(with_replaced(text, "\u00A0", " "), "…", "..."), "\"", " ");
    std::vector<NumberedLine> rows;
    std::vector<MapWords> organs;
    std::vector<MapWords> settings;
    int number = 0;
    for (const std::string_view whole : lines_of(plain)) {
        const std::string_view code = whole.substr(0, whole.find("//"));
        const NumberedLine line{++number, code.substr(0, code.find_last_not_of(" \t") + 1)};
        const bool is_fence = trimmed(line.text).starts_with("```");
        if (is_fence || line.text.find_first_not_of(MapDrawing::kPadding) == std::string::npos) continue;
        if (is_setting(line, file)) {
            (key_of({line, file}) == "ORGAN" ? organs : settings).emplace_back(line, file);
        } else {
            rows.push_back(line);
        }
    }
    for (const MapWords& setting : settings) check_map_version(setting);
    const bool is_pasted = is_pasted_input(rows);
    if (is_pasted && !organs.empty()) organs[0].fail("only a drawn board takes this; edit the organ's own line");
    Position position = is_pasted ? parse_pasted_input(rows, file) : drawn_position(rows, organs, file);
    GameSettings game;
    for (const MapWords& setting : settings) game.apply(setting, position);
    return position;
}

Position read_map(const std::string& path) { return parse_map(read_text(path, kMegabyte), path); }

std::string map_text(const Position& position) {
    const Board& board = position.board;
    std::string text = fmt::format("petri-map {}\n", kMapVersion);
    std::string organs;
    for (const Coord cell : board.cells()) {
        text += MapDrawing::symbol_of(board[cell]);
        if (cell.x == board.width() - 1) text += '\n';
        const bool is_first_root = board[cell].organ.id == board[cell].organ.owner + 1 && position.next_id == 3;
        if (board[cell].is_organ() && !is_first_root) organs += organ_setting(board, cell);
    }
    for (const int seat : kSeats)
        text += fmt::format("stock {}: {}\n", seat, fmt::join(position.stocks[seat].amounts, " "));
    if (position.turn > 0) text += fmt::format("turn {}\n", position.turn);
    if (position.next_id != 3) text += fmt::format("next-id {}\n", position.next_id);
    return text + organs;
}

}  // namespace petri
