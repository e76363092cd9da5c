#include "referee/bots/languages/cpp/source_order.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <set>

#include "referee/support/text.h"

namespace petri::cpp {
namespace {

using Uses = std::map<std::string, std::set<std::string>>;  // by function
using Prerequisites = std::map<const Unit*, std::set<const Unit*>>;

using Symbol = std::pair<const Unit*, std::string>;  // with the unit that defines it

// All that `unit` calls or touches before main, by whatever chain of calls.
std::set<Symbol> reached_at_start(const Unit& unit, const std::map<const Unit*, Uses>& uses) {
    std::set<Symbol> reached;
    const std::function<void(const Unit*, const std::string&)> follow = [&](const Unit* user, const std::string& name) {
        const auto definer =
            std::ranges::find_if(uses, [&](const auto& one) { return one.first->object->defined.contains(name); });
        const Unit* home = definer != uses.end() ? definer->first : user;
        if (!reached.emplace(home, name).second) return;
        auto function = uses.at(home).find(name);
        // A constructor is called as C1, and its code is under C2.
        if (function == uses.at(home).end()) function = uses.at(home).find(with_replaced(name, "C1", "C2"));
        if (function == uses.at(home).end()) return;
        for (const std::string& used : function->second) follow(home, used);
    };
    for (const auto& [function, symbols] : uses.at(&unit)) {
        if (is_start_or_exit(function)) follow(&unit, function);
    }
    return reached;
}

// A unit needs another if both come to one of the other's variables before main.
Prerequisites prerequisites_of(const std::vector<Unit>& units) {
    const auto runs_at_start = [](const Unit& unit) { return unit.object.value().runs_at_start; };
    if (std::ranges::none_of(units, runs_at_start)) return {};
    std::map<const Unit*, Uses> uses;
    for (const Unit& unit : units) uses[&unit] = uses_in(unit.object.value().path);
    std::map<const Unit*, std::set<Symbol>> reached;
    for (const Unit& unit : units) reached[&unit] = reached_at_start(unit, uses);
    Prerequisites prerequisites;
    for (const auto& [unit, symbols] : reached) {
        for (const auto& [home, name] : symbols) {
            const ObjectFile& object = home->object.value();
            const bool is_variable = object.shared_variables.contains(name) || object.private_variables.contains(name);
            if (is_variable && reached.at(home).contains({home, name})) prerequisites[unit].insert(home);
        }
    }
    return prerequisites;
}

// As `wished`, but for moving a source up to before the first that needs it.
Order respecting(const Prerequisites& prerequisites, const std::vector<const Unit*>& wished) {
    Order order;
    std::set<const Unit*> placed;
    const std::function<void(const Unit*)> place = [&](const Unit* unit) {
        if (!placed.insert(unit).second) return;
        if (const auto needed = prerequisites.find(unit); needed != prerequisites.end())
            std::ranges::for_each(needed->second, place);
        order.push_back(&unit->expansion);
    };
    std::ranges::for_each(wished, place);
    return order;
}

int risk_to_later_sources(const Unit* unit) {
    const Expansion& source = unit->expansion;
    const bool opens_namespace =
        source.has_line([](const ExpandedLine& line) { return line.text.starts_with("using namespace"); });
    return source.has_pragma("optimize") + 2 * opens_namespace;
}

}  // namespace

std::array<Order, 2> orders_to_try(const std::vector<Unit>& units) {
    std::vector<const Unit*> wished;
    for (const Unit& unit : std::views::reverse(units)) wished.push_back(&unit);  // the main file last
    std::ranges::stable_sort(wished, {}, risk_to_later_sources);
    const Prerequisites prerequisites = prerequisites_of(units);
    return {respecting(prerequisites, wished), respecting(prerequisites, {wished.rbegin(), wished.rend()})};
}

}  // namespace petri::cpp
