#include "referee/bots/cpp/private_state.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "referee/bots/cpp/layout.h"
#include "referee/support/error.h"

namespace petri::cpp {
namespace {

struct MergedVariable {
    std::string name;
    std::array<const Unit*, 2> users;
    bool is_preset = false;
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
        if (depth == 0 && is(";")) words.clear();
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
        merged.push_back(
            {bare_name(symbol), {units[0], units[1]}, units[1]->object.value().preset_variables.contains(symbol)});
    }
    return merged;
}

// Returns false if no line is seen to declare it.
bool make_constant(Code& code, const std::string& name) {
    bool is_found = false;
    for (CodeLine& line : code) {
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
        if (!variable.is_preset || !make_constant(code, variable.name)) return false;
    }
    try {
        Unit unit = compiler.preprocess_text(with_origins(code));
        compiler.compile(unit);
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

void require_no_state_merged(const std::vector<Unit>& apart, const Code& together, Compiler& compiler) {
    const std::vector<MergedVariable> merged = variables_merged(apart);
    if (merged.empty() || are_never_changed(merged, together, compiler)) return;
    for (const MergedVariable& variable : merged) {
        if (merged.size() > 1 && are_never_changed({variable}, together, compiler)) continue;
        const auto [first, second] = variable.users;
        const ExpandedLine place = second->expansion.first_mention(variable.name);
        throw error_at(
            shown(place.file), place.number, 0,
            fmt::format("{} and {} each have a {} of their own, and one file has room for only one; declare it "
                        "inline to share it, or give each its own name",
                        shown(first->source()), shown(second->source()), variable.name));
    }
}

}  // namespace petri::cpp
