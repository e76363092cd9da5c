#include "referee/bots/languages/cpp/same_meaning.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/bots/languages/cpp/lexer.h"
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

// The compiler numbers lambdas and types with no name as it comes to them.
bool is_numbered(const std::string& symbol) { return demangled(symbol).find_first_of("{.") != std::string::npos; }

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
        auto uses = uses_in(unit.object.value().path);
        for (const std::string& function : unit.object->functions)
            uses.try_emplace(function);  // it may have used nothing
        for (const auto& [function, before] : uses) {
            if (is_of_standard_library(function) || is_start_or_exit(function)) continue;
            std::vector<std::string> lost{"abs"};  // C's is built in, so a call of it leaves no trace
            std::ranges::set_difference(before, now[function], std::back_inserter(lost));
            std::vector<std::string> gained;
            std::ranges::set_difference(now[function], before, std::back_inserter(gained));
            for (const std::string& meant : lost) {
                const auto taken = std::ranges::find(gained, bare_name(meant), bare_name);
                if (taken == gained.end() || demangled(*taken) == demangled(meant) || is_numbered(meant)) continue;
                const ExpandedLine place = unit.expansion.first_mention(bare_name(meant));
                throw error_at(shown(place.file), place.number, 0,
                               fmt::format("in one file, {} would call {} in place of {}; rename one of the two",
                                           demangled(function), demangled(*taken), demangled(meant)));
            }
        }
    }
}

}  // namespace petri::cpp
