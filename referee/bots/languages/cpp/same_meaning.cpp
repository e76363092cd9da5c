#include "referee/bots/languages/cpp/same_meaning.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "referee/bots/languages/cpp/layout.h"
#include "referee/bots/languages/cpp/lexer.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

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

struct MergedVariable {
    std::string symbol;
    std::array<const Unit*, 2> users;
};

// The private variables that the unit's own functions use. Inline ones are merged by the linker in any case.
std::set<std::string> state_used_by(const ObjectFile& object) {
    std::set<std::string> used;
    for (const auto& [function, symbols] : uses_in(object.path)) {
        if (is_start_or_exit(function) || object.weakly_defined.contains(function)) continue;
        std::ranges::set_intersection(symbols, object.private_variables, std::inserter(used, used.end()));
    }
    return used;
}

// The words before `name` in a statement that declares it, without initialisers and template arguments:
// "static const vector * a ," for the b of `static const vector<int>* a = 0, b;`.
std::optional<std::vector<std::string_view>> words_declaring(std::string_view name, std::string_view line) {
    std::vector<std::string_view> words;
    int depth = 0;
    bool is_in_initialiser = false;
    while (!line.empty()) {
        const std::string_view token = take_token(line);
        const auto is = [&](std::string_view any) { return token.size() == 1 && any.find(token) != std::string::npos; };
        if (depth == 0 && is("=,;")) is_in_initialiser = is("=");
        const bool bounds_namespace = is("}") || (is("{") && std::ranges::count(words, "namespace") > 0);
        if (depth == 0 && (is(";") || bounds_namespace)) {
            words.clear();
            continue;
        }
        depth += is(is_in_initialiser ? "([{" : "([{<") - is(is_in_initialiser ? ")]}" : ")]}>");
        if (depth != 0 || is_in_initialiser) continue;
        if (token == name) return words;
        words.push_back(token);
    }
    return std::nullopt;
}

// `const char* name` is not: it is only what it points to.
bool is_declared_constant(const Unit& unit, const std::string& name) {
    bool is_constant = false;
    const bool is_variable = unit.expansion.has_line([&](const ExpandedLine& line) {
        const auto words = words_declaring(name, line.text);
        if (!words) return false;
        const auto last_star = std::find(words->rbegin(), words->rend(), "*");
        const bool says_so =
            std::find(words->rbegin(), last_star, "const") != last_star || std::ranges::count(*words, "constexpr") > 0;
        is_constant |= says_so;
        return !says_so && std::ranges::count(*words, "static") > 0;
    });
    return is_constant && !is_variable;
}

std::vector<MergedVariable> variables_merged(const std::vector<Unit>& apart) {
    std::map<std::string, std::vector<const Unit*>> users;
    for (const Unit& unit : apart) {
        if (unit.object.value().private_variables.empty()) continue;
        for (const std::string& symbol : state_used_by(*unit.object)) users[symbol].push_back(&unit);
    }
    std::vector<MergedVariable> merged;
    for (const auto& [symbol, units] : users) {
        const bool is_compilers = symbol.starts_with("_ZT") || symbol.starts_with("_ZG");
        if (units.size() < 2 || is_compilers || is_declared_constant(*units[1], bare_name(symbol))) continue;
        merged.push_back({symbol, {units[0], units[1]}});
    }
    return merged;
}

// Returns false if no line is seen to declare it, or if const would not guard it.
bool make_constant(Code& code, const std::string& name) {
    bool is_found = false;
    for (CodeLine& line : code) {
        const auto has = [&](const char* part) { return line.code.find(part) != std::string::npos; };
        if (mentions(line.code, name) && (has("scanf") || has("make_") || mentions(line.code, "new"))) return false;
        const auto words = words_declaring(name, line.code);
        if (!words || std::ranges::count(*words, "static") == 0) continue;
        const bool is_pointer = std::ranges::count(*words, "*") > 0;
        const std::string from = is_pointer ? name : "static";
        std::string made;
        for (std::string_view rest = line.text; !rest.empty();) {
            const std::string_view token = take_token(rest);
            made += token == from && !made.ends_with(" const ") ? " const " : "";
            made += token;
        }
        line.text = made;
        is_found = true;
    }
    return is_found;
}

// A table such as `static int dx[] = {0, 1}` is a constant in all but name if the code compiles once it is called one.
bool are_never_changed(const std::vector<MergedVariable>& variables, Code code, Compiler& compiler) {
    for (const MergedVariable& variable : variables) {
        if (!make_constant(code, bare_name(variable.symbol))) return false;
    }
    try {
        Unit unit = compiler.preprocess_text(with_replaced(with_origins(code), "#define PETRI_AVX2", ""));
        compiler.compile(unit);
        return true;
    } catch (const Error&) {
        return false;
    }
}

Error refusal_of(const MergedVariable& variable) {
    const auto [first, second] = variable.users;
    const std::string whole = demangled(variable.symbol);
    const bool is_in_function = variable.symbol.starts_with("_ZZ");
    const std::string name = is_in_function ? bare_name(whole.substr(0, whole.find('('))) : bare_name(variable.symbol);
    const ExpandedLine place = second->expansion.first_mention(name);
    return error_at(shown(place.file), place.number, 0,
                    fmt::format("{} and {} each have a {} of their own, and one file has room for only one; declare {} "
                                "inline and not static to share it",
                                shown(first->source()), shown(second->source()), is_in_function ? whole : name, name));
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

void require_no_state_merged(const std::vector<Unit>& apart, const Code& together, Compiler& compiler) {
    const std::vector<MergedVariable> merged = variables_merged(apart);
    if (merged.empty() || are_never_changed(merged, together, compiler)) return;
    for (const MergedVariable& variable : merged) {
        if (merged.size() > 1 && are_never_changed({variable}, together, compiler)) continue;
        throw refusal_of(variable);
    }
}

}  // namespace petri::cpp
