#include "referee/bots/cpp/same_meaning.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/bots/cpp/lexer.h"
#include "referee/support/error.h"

namespace petri::cpp {
namespace {

void add_code_lines(const Expansion& expansion, bool ignores_digits, std::set<ExpandedLine>& lines) {
    for (const Reading& reading : expansion.readings) {
        for (ExpandedLine line : reading.lines) {
            if (ignores_digits) std::erase_if(line.text, [](char c) { return c >= '0' && c <= '9'; });
            if (line.is_code()) lines.insert(std::move(line));
        }
    }
}

// Headers come before the source, as declarations do.
ExpandedLine first_mention(const Unit& unit, const std::string& name) {
    const std::vector<Reading>& readings = unit.expansion.readings;
    for (std::size_t i = 1; i <= readings.size(); ++i) {
        for (const ExpandedLine& line : readings[i % readings.size()].lines) {
            if (line.is_code() && mentions(line.text, name)) return line;
        }
    }
    return {unit.source()};
}

bool is_start_or_exit(const std::string& function) {
    return function.find("__static_initialization") != std::string::npos || function.starts_with("__tcf_");
}

// The private variables that the unit's own functions use. Inline ones are merged by the linker in any case.
std::set<std::string> state_used_by(const ObjectFile& object) {
    std::set<std::string> used;
    for (const auto& [function, symbols] : uses_in(object.path)) {
        if (is_start_or_exit(function) || object.weakly_defined.contains(function)) continue;
        std::ranges::set_intersection(symbols, object.private_variables, std::inserter(used, used.end()));
    }
    return used;
}

// The compiler numbers lambdas and types with no name as it comes to them.
bool is_numbered(const std::string& symbol) { return demangled(symbol).find_first_of("{.") != std::string::npos; }

bool is_declared_constant(const Unit& unit, const std::string& name) {
    return unit.expansion.has_line([&](const ExpandedLine& line) {
        if (!mentions(line.text, name)) return false;
        const std::string before = line.text.substr(0, line.text.find_first_of("=({"));
        return mentions(before, name) && (mentions(before, "const") || mentions(before, "constexpr"));
    });
}

}  // namespace

void require_same_expansion(const std::vector<Unit>& apart, const Expansion& together) {
    const bool counts = together.has_line([](const ExpandedLine& line) { return mentions(line.text, "__COUNTER__"); });
    std::set<ExpandedLine> before;
    for (const Unit& unit : apart) add_code_lines(unit.expansion, counts, before);
    std::set<ExpandedLine> after;
    add_code_lines(together, counts, after);
    std::vector<ExpandedLine> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    if (changed.empty()) return;
    throw error_at(
        shown(changed[0].file), changed[0].number, 0,
        "in one file this line would mean something else, since it depends on a macro that the sources do not "
        "all define alike");
}

void require_same_calls(const std::vector<Unit>& apart, const ObjectFile& together) {
    auto now = uses_in(together.path);
    for (const Unit& unit : apart) {
        for (const auto& [function, before] : uses_in(unit.object.value().path)) {
            if (is_of_standard_library(function) || is_start_or_exit(function)) continue;
            std::vector<std::string> lost;
            std::ranges::set_difference(before, now[function], std::back_inserter(lost));
            std::vector<std::string> gained;
            std::ranges::set_difference(now[function], before, std::back_inserter(gained));
            for (const std::string& meant : lost) {
                const auto taken = std::ranges::find(gained, bare_name(meant), bare_name);
                if (taken == gained.end() || demangled(*taken) == demangled(meant) || is_numbered(meant)) continue;
                const ExpandedLine place = first_mention(unit, bare_name(meant));
                throw error_at(shown(place.file), place.number, 0,
                               fmt::format("in one file, {} would call {} in place of {}; rename one of the two",
                                           demangled(function), demangled(*taken), demangled(meant)));
            }
        }
    }
}

void require_no_state_merged(const std::vector<Unit>& apart) {
    std::map<std::string, const Unit*> users;
    for (const Unit& unit : apart) {
        if (unit.object.value().private_variables.empty()) continue;
        for (const std::string& variable : state_used_by(*unit.object)) {
            const auto [first, is_new] = users.emplace(variable, &unit);
            const std::string name = bare_name(variable);
            if (is_new || variable.starts_with("_ZT") || variable.starts_with("_ZG") ||
                is_declared_constant(unit, name))
                continue;
            const ExpandedLine place = first_mention(unit, name);
            throw error_at(
                shown(place.file), place.number, 0,
                fmt::format("{} and {} each have a {} of their own, and one file has room for only one; declare it "
                            "inline to share it, or give each its own name",
                            shown(first->second->source()), shown(unit.source()), name));
        }
    }
}

}  // namespace petri::cpp
