#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "referee/cellularena/map_drawing.h"
#include "referee/cellularena/map_file.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

constexpr int kLargestSetting = 1'000'000;
constexpr Stock kDefaultStock{{10, 0, 0, 0}};

// The words of one setting. An error points at the word last taken.
class SettingWords {
public:
    SettingWords(NumberedLine line, const std::string& file) : line_(line), file_(file) {}

    bool at_end() const { return line_.text.find_first_not_of(kSeparators, end_) == std::string::npos; }

    std::string_view word() {
        start_ = std::min(line_.text.find_first_not_of(kSeparators, end_), line_.text.size());
        end_ = std::min(line_.text.find_first_of(kSeparators, start_), line_.text.size());
        return line_.text.substr(start_, end_ - start_);
    }

    int number(std::string_view what, int lowest, int highest) {
        const auto value = parse_integer(word());
        if (!value || *value < lowest || *value > highest) {
            fail(fmt::format("expected {}, from {} to {}", what, lowest, highest));
        }
        return static_cast<int>(*value);
    }

    Coord cell(const Board& board) {
        return {number("an x", 0, board.width() - 1), number("a y", 0, board.height() - 1)};
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw error_at(file_, line_.number, static_cast<long>(start_) + 1, cause);
    }

private:
    static constexpr std::string_view kSeparators = " \t,:";

    NumberedLine line_;
    const std::string& file_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
};

// Completes a drawing with its settings, and with the parents and ids that they leave open.
class MapBuilder {
public:
    explicit MapBuilder(const MapDrawing& drawing)
        : drawing_(drawing),
          position_{drawing.board(), {kDefaultStock, kDefaultStock}},
          parents_(board().width(), board().height()) {}

    void apply(SettingWords words) {
        const std::string_view key = words.word();
        if (key == "petri-map") {
            words.word();
        } else if (key == "turn") {
            position_.turn = words.number("the number of turns played", 0, kLastTurn - 1);
        } else if (key == "next-id") {
            position_.next_id = words.number("an id", 1, kLargestSetting + 1);
            next_id_setting_.emplace(words);
        } else if (key == "stock") {
            const int seat = words.number("a player, then its A B C D", 0, 1);
            for (int& amount : position_.stocks[seat].amounts) amount = words.number("an amount", 0, kLargestSetting);
        } else if (key == "organ") {
            describe_organ(words);
        } else {
            words.fail(fmt::format("unknown setting {}; the settings are stock, organ, turn and next-id", quote(key)));
        }
        if (const std::string_view extra = words.word(); !extra.empty()) words.fail("unexpected " + quote(extra));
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
        const int highest = *ids_.rbegin();
        if (next_id_setting_ && position_.next_id <= highest) {
            next_id_setting_->fail(fmt::format("the next id must be above {}, which is in use", highest));
        }
        position_.next_id = std::max(position_.next_id, highest + 1);
        return position_;
    }

private:
    Board& board() { return position_.board; }

    void describe_organ(SettingWords& words) {
        const Coord cell = words.cell(board());
        if (!board()[cell].is_organ()) words.fail("no organ is drawn on this cell");
        Organ& organ = board()[cell].organ;
        const bool is_root = organ.type == OrganType::Root;
        while (!words.at_end()) {
            const std::string_view word = words.word();
            if (const auto type = organ_type_named(word)) {
                if ((*type == OrganType::Root) != is_root) words.fail("a ROOT is drawn as X or Y, any other as x or y");
                organ.type = *type;
            } else if (word.size() == 1 && kDirectionLetters.find(word[0]) != std::string::npos) {
                organ.facing = kDirections[kDirectionLetters.find(word[0])];
                if (is_root && organ.facing != Direction::North) words.fail("a ROOT faces N");
            } else if (word == "id") {
                organ.id = words.number("an id", 1, kLargestSetting);
                if (!ids_.insert(organ.id).second) words.fail("another organ has this id");
            } else if (word == "parent") {
                if (is_root) words.fail("a ROOT has no parent");
                const Coord parent = parents_[cell].emplace(words.cell(board()));
                if (manhattan(cell, parent) != 1 || !board()[parent].is_organ_of(organ.owner)) {
                    words.fail("a parent is a neighbouring organ of the same player");
                }
            } else {
                words.fail("expected an organ type, a direction, 'id N' or 'parent X,Y', not " + quote(word));
            }
        }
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
    std::optional<SettingWords> next_id_setting_;
};

// A setting begins with a word in lower case, which a row of organs such as xxy is not.
bool is_setting(std::string_view line) {
    line.remove_prefix(line.find_first_not_of(" \t"));
    const std::string_view word = line.substr(0, line.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    return word.size() >= 4 && word.find_first_not_of("xy") < 2;
}

// Comes before anything else is read, since a newer format may have changed anything.
void check_map_version(SettingWords words) {
    if (words.word() != "petri-map" || words.number("a version", 1, kLargestSetting) <= kMapVersion) return;
    words.fail(fmt::format("this map's version is newer than this Petri reads ({}); update Petri", kMapVersion));
}

}  // namespace

Position parse_map(std::string_view text, const std::string& file) {
    std::vector<NumberedLine> rows;
    std::vector<NumberedLine> settings;
    int number = 0;
    for (std::string_view line : lines_of(text)) {
        ++number;
        line = line.substr(0, line.find("//"));
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (!line.empty()) (is_setting(line) ? settings : rows).push_back({number, line});
    }
    for (const NumberedLine& setting : settings) check_map_version({setting, file});
    const MapDrawing drawing(rows, file);
    MapBuilder builder(drawing);
    for (const NumberedLine& setting : settings) builder.apply({setting, file});
    return builder.finish();
}

Position read_map(const std::string& path) { return parse_map(read_text(path, kMegabyte), path); }

}  // namespace petri
