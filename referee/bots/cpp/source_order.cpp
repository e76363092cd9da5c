#include "referee/bots/cpp/source_order.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <set>

namespace petri::cpp {
namespace {

using Uses = std::map<std::string, std::set<std::string>>;  // by function
using Prerequisites = std::map<const Unit*, std::set<const Unit*>>;

// The units whose variables `unit` touches before main, by whatever chain of calls.
std::set<const Unit*> touched_at_start(const Unit& unit, const std::map<const Unit*, Uses>& uses) {
    std::set<const Unit*> touched;
    std::set<std::pair<const Unit*, std::string>> seen;
    const std::function<void(const Unit*, const std::string&)> follow = [&](const Unit* user,
                                                                            const std::string& symbol) {
        const auto definer =
            std::ranges::find_if(uses, [&](const auto& one) { return one.first->object->defined.contains(symbol); });
        const Unit* home = definer != uses.end() ? definer->first : user;
        if (!seen.emplace(home, symbol).second) return;
        const ObjectFile& object = home->object.value();
        if (object.shared_variables.contains(symbol) || object.private_variables.contains(symbol)) touched.insert(home);
        if (const auto function = uses.at(home).find(symbol); function != uses.at(home).end()) {
            for (const std::string& used : function->second) follow(home, used);
        }
    };
    for (const auto& [function, symbols] : uses.at(&unit)) {
        if (is_start_or_exit(function)) follow(&unit, function);
    }
    std::erase_if(touched, [](const Unit* other) { return !other->object->runs_at_start; });
    return touched;
}

Prerequisites prerequisites_of(const std::vector<Unit>& units) {
    const auto runs_at_start = [](const Unit& unit) { return unit.object.value().runs_at_start; };
    if (std::ranges::count_if(units, runs_at_start) < 2) return {};
    std::map<const Unit*, Uses> uses;
    for (const Unit& unit : units) uses[&unit] = uses_in(unit.object.value().path);
    Prerequisites prerequisites;
    for (const Unit& unit : units) prerequisites[&unit] = touched_at_start(unit, uses);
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
