#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "referee/puzzles/common/input.h"
#include "referee/puzzles/immune/immune.h"

namespace petri::immune {
namespace {

class GroupReader {
public:
    explicit GroupReader(const InputLine& line) : line_(line) {}

    Group read(int army, const Groups& earlier) {
        Group group{.army = army};
        group.units = number("the number of units");
        expect(" units each with ");
        group.hit_points = number_per_unit("the hit points", group.units);
        expect(" hit points ");
        if (accept("(")) read_defences(group);
        expect("with an attack that does ");
        group.damage = number_per_unit("the damage", group.units);
        expect(" ");
        group.attack = attack_type();
        expect(" damage at initiative ");
        const std::size_t initiative_at = at_;
        group.initiative = number("the initiative");
        if (at_ < line_.text.size()) line_.fail_expecting(at_, "the line's end");
        if (std::ranges::find(earlier, group.initiative, &Group::initiative) != earlier.end()) {
            line_.fail(initiative_at, fmt::format("an earlier group has initiative {} too", group.initiative));
        }
        return group;
    }

private:
    bool accept(std::string_view words) {
        if (!line_.text.substr(at_).starts_with(words)) return false;
        at_ += words.size();
        return true;
    }

    void expect(std::string_view words) {
        if (accept(words)) return;
        // Point at the first word that differs.
        std::size_t same = std::ranges::mismatch(words, line_.text.substr(at_)).in1 - words.begin();
        while (same > 0 && words[same - 1] != ' ') --same;
        line_.fail_expecting(at_ + same, fmt::format("'{}'", words.substr(same)));
    }

    std::int64_t number(std::string_view what) {
        const std::string_view rest = line_.text.substr(at_);
        std::int64_t value = 0;
        const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr;
        if (end == rest.data()) line_.fail_expecting(at_, what);
        if (value < 1 || value > kLargestNumber) {
            line_.fail(at_, fmt::format("{} must be from 1 to the limit of {}", what, kLargestNumber));
        }
        at_ += end - rest.data();
        return value;
    }

    std::int64_t number_per_unit(std::string_view what, std::int64_t units) {
        const std::size_t start = at_;
        const std::int64_t value = number(what);
        if (Power{value} * units > kLargestProduct) {
            line_.fail(start, fmt::format("{} of all the group's units must be within the limit of 10^18", what));
        }
        return value;
    }

    int attack_type() {
        for (std::size_t type = 0; type < kAttackTypes.size(); ++type) {
            if (accept(kAttackTypes[type])) return static_cast<int>(type);
        }
        line_.fail_expecting(at_, fmt::format("one of {}", fmt::join(kAttackTypes, ", ")));
    }

    void read_defences(Group& group) {
        const bool weak_first = accept("weak to ");
        if (!weak_first && !accept("immune to ")) line_.fail_expecting(at_, "'weak to' or 'immune to'");
        read_types(group, weak_first ? 2 : 0);
        if (accept("; ")) {
            expect(weak_first ? "immune to " : "weak to ");
            read_types(group, weak_first ? 0 : 2);
        }
        expect(") ");
    }

    void read_types(Group& group, std::uint8_t factor) {
        for (bool more = true; more; more = accept(", ")) {
            const std::size_t start = at_;
            const int type = attack_type();
            if (group.factor[type] != 1) line_.fail(start, fmt::format("{} is listed twice", kAttackTypes[type]));
            group.factor[type] = factor;
        }
    }

    InputLine line_;
    std::size_t at_ = 0;
};

}  // namespace

Groups parse(std::string_view text, std::string_view source) {
    InputLines lines(text, source);
    Groups groups;
    int in_army = 0;
    const auto add = [&](const InputLine& line, int army) {
        if (++in_army > kMostGroups) line.fail(0, fmt::format("more than the limit of {} groups an army", kMostGroups));
        groups.push_back(GroupReader(line).read(army, groups));
    };

    const InputLine header = lines.require("'Immune System:'");
    if (header.text != "Immune System:") header.fail_expecting(0, "'Immune System:'");
    add(lines.require("a group"), kImmuneSystem);
    for (;;) {
        const InputLine line = lines.require("'Infection:'");
        if (line.text == "Infection:") break;
        if (line.text[0] < '0' || line.text[0] > '9') line.fail_expecting(0, "a group or 'Infection:'");
        add(line, kImmuneSystem);
    }
    in_army = 0;
    add(lines.require("a group"), kInfection);
    while (const auto line = lines.next()) add(*line, kInfection);
    return groups;
}

}  // namespace petri::immune
