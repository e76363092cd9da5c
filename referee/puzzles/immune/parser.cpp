#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

#include "referee/puzzles/common/input.h"
#include "referee/puzzles/immune/immune.h"
#include "referee/support/text.h"

namespace petri::immune {
namespace {

// Reads words whatever blanks and line ends part them, since the puzzle's own page wraps its groups.
class WordReader {
public:
    WordReader(std::string_view text, std::string_view source) : lines_(text, source), line_{.source = source} {
        skip_blanks();
    }

    struct Place {
        InputLine line;
        std::size_t index = 0;

        [[noreturn]] void fail(std::string_view cause) const { line.fail(index, cause); }
    };

    Place place() const { return {line_, at_}; }
    std::string_view rest() const { return line_.text.substr(at_); }
    bool at_end() const { return rest().empty(); }

    bool accept(std::string_view words) {
        if (!rest().starts_with(words)) return false;
        advance(words.size());
        return true;
    }

    void expect(std::string_view words) {
        while (!words.empty()) {
            const std::string_view word = words.substr(0, words.find(' '));
            if (!accept(word)) fail_expecting(fmt::format("'{}'", words));
            words.remove_prefix(std::min(word.size() + 1, words.size()));
        }
    }

    void advance(std::size_t length) {
        if (follows_blank_ && !taken_.empty()) taken_ += ' ';
        taken_ += rest().substr(0, length);
        at_ += length;
        skip_blanks();
    }

    // What has been read since the last call, on one line.
    std::string take_text() { return std::exchange(taken_, {}); }

    [[noreturn]] void fail_expecting(std::string_view what) const { line_.fail_expecting(at_, what); }
    [[noreturn]] void fail_at_end(std::string_view what) const { lines_.fail_at_end(what); }

private:
    void skip_blanks() {
        const std::size_t next = line_.text.find_first_not_of(" \t\u00A0", at_);  // a page has no-break spaces
        follows_blank_ = next != at_;
        at_ = std::min(next, line_.text.size());
        if (const auto line = at_end() ? lines_.next() : std::nullopt) {
            line_ = *line;
            at_ = 0;
        }
    }

    InputLines lines_;
    InputLine line_;
    std::size_t at_ = 0;
    bool follows_blank_ = false;
    std::string taken_;
};

constexpr std::array<std::string_view, 2> kHeadings{"Immune System:", "Infection:"};

class GroupReader {
public:
    explicit GroupReader(WordReader& words) : words_(words) {}

    Group read(int army, const Groups& earlier) {
        Group group{.army = army};
        group.units = number("the number of units");
        words_.expect("units each with");
        group.hit_points = number_per_unit("the hit points", group.units);
        words_.expect("hit points");
        if (words_.accept("(")) read_defences(group);
        words_.expect("with an attack that does");
        group.damage = number_per_unit("the damage", group.units);
        group.attack = attack_type();
        words_.expect("damage at initiative");
        const WordReader::Place initiative = words_.place();
        group.initiative = number("the initiative");
        if (!words_.at_end() && words_.place().index > 0) words_.fail_expecting("the line's end");
        if (std::ranges::find(earlier, group.initiative, &Group::initiative) != earlier.end()) {
            initiative.fail(fmt::format("an earlier group has initiative {} too", group.initiative));
        }
        return group;
    }

private:
    std::int64_t number(std::string_view what) {
        const std::string_view rest = words_.rest();
        std::int64_t value = 0;
        const auto length = std::from_chars(rest.begin(), rest.end(), value).ptr - rest.begin();
        if (length == 0) words_.fail_expecting(what);
        if (value < 1 || value > kLargestNumber) {
            words_.place().fail(fmt::format("{} must be from 1 to the limit of {}", what, kLargestNumber));
        }
        words_.advance(length);
        return value;
    }

    std::int64_t number_per_unit(std::string_view what, std::int64_t units) {
        const WordReader::Place start = words_.place();
        const std::int64_t value = number(what);
        if (Power{value} * units > kLargestProduct) {
            start.fail(fmt::format("{} of all the group's units must be within the limit of 10^18", what));
        }
        return value;
    }

    int attack_type() {
        for (std::size_t type = 0; type < kAttackTypes.size(); ++type) {
            if (words_.accept(kAttackTypes[type])) return static_cast<int>(type);
        }
        words_.fail_expecting(fmt::format("one of {}", fmt::join(kAttackTypes, ", ")));
    }

    void read_defences(Group& group) {
        const bool weak_first = words_.accept("weak");
        if (!weak_first && !words_.accept("immune")) words_.fail_expecting("'weak to' or 'immune to'");
        words_.expect("to");
        read_types(group, weak_first ? 2 : 0);
        if (words_.accept(";")) {
            words_.expect(weak_first ? "immune to" : "weak to");
            read_types(group, weak_first ? 0 : 2);
        }
        words_.expect(")");
    }

    void read_types(Group& group, std::uint8_t factor) {
        for (bool more = true; more; more = words_.accept(",")) {
            const WordReader::Place start = words_.place();
            const int type = attack_type();
            if (group.factor[type] != 1) start.fail(fmt::format("{} is listed twice", kAttackTypes[type]));
            group.factor[type] = factor;
        }
    }

    WordReader& words_;
};

// Gathers the two armies, in either order, from one text or two.
class ArmyReader {
public:
    void read_both(WordReader words) {
        const auto first = heading_ahead(words);
        if (!first && words.rest().find("units") != std::string::npos)
            words.fail_expecting("'Immune System:', or for petri solve a second file with the other army");
        if (!first) fail_expecting_heading(words, kImmuneSystem);
        read_army(words, *first);
        if (heading_ahead(words) != 1 - *first) fail_expecting_heading(words, 1 - *first);
        read_one(words, 1 - *first);
    }

    // A heading, if the text has one, overrules `army`.
    void read_one(WordReader words, int army) {
        army = heading_ahead(words).value_or(army);
        if (has(army)) words.place().fail("the other file holds this army too");
        read_army(words, army);
        if (!words.at_end()) words.fail_expecting("a group");
    }

    bool has(int army) const { return !texts_[army].empty(); }

    Groups groups() {
        std::ranges::stable_sort(groups_, {}, &Group::army);
        return groups_;
    }

    std::string text() const { return fmt::format("{}\n{}\n{}\n{}", kHeadings[0], texts_[0], kHeadings[1], texts_[1]); }

private:
    static std::optional<int> heading_ahead(const WordReader& words) {
        const std::string line = upper_case(words.rest().substr(0, 2 * kHeadings[0].size()));
        for (const int army : {kImmuneSystem, kInfection}) {
            if (line == upper_case(kHeadings[army]) || line + ':' == upper_case(kHeadings[army])) return army;
        }
        return std::nullopt;
    }

    [[noreturn]] static void fail_expecting_heading(const WordReader& words, int army) {
        const std::string heading = fmt::format("'{}'", kHeadings[army]);
        if (words.at_end()) words.fail_at_end(heading);
        words.fail_expecting(heading);
    }

    void read_army(WordReader& words, int army) {
        if (heading_ahead(words)) words.advance(words.rest().size());
        words.take_text();
        if (words.at_end()) words.fail_at_end("a group");
        for (int count = 1; count == 1 || (!words.at_end() && !heading_ahead(words)); ++count) {
            if (count > kMostGroups)
                words.place().fail(fmt::format("more than the limit of {} groups an army", kMostGroups));
            groups_.push_back(GroupReader(words).read(army, groups_));
            texts_[army] += words.take_text() + '\n';
        }
    }

    Groups groups_;
    std::array<std::string, 2> texts_;  // a line for each group
};

}  // namespace

Groups parse(std::string_view text, std::string_view source) {
    ArmyReader reader;
    reader.read_both({text, source});
    return reader.groups();
}

std::string tidied(std::string_view text, std::string_view source) {
    ArmyReader reader;
    reader.read_both({text, source});
    return reader.text();
}

std::string joined(const ArmyFile& first, const ArmyFile& second) {
    ArmyReader reader;
    reader.read_one({first.text, first.source}, kImmuneSystem);
    reader.read_one({second.text, second.source}, reader.has(kImmuneSystem) ? kInfection : kImmuneSystem);
    return reader.text();
}

}  // namespace petri::immune
