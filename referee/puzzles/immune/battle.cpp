#include "referee/puzzles/immune/battle.h"

#include <algorithm>
#include <tuple>

namespace petri::immune {
namespace {

Power blow_of(const Group& attacker, const Group& victim) { return attacker.power() * victim.factor[attacker.attack]; }

template <typename Key>
std::vector<int> living_by_descending(const Groups& groups, const Key& key) {
    std::vector<int> order;
    for (int i = 0; i < std::ssize(groups); ++i) {
        if (groups[i].units > 0) order.push_back(i);
    }
    std::ranges::sort(order, [&](int a, int b) { return key(groups[a]) > key(groups[b]); });
    return order;
}

}  // namespace

Battle::Battle(Groups groups, std::int64_t immune_boost) : groups_(std::move(groups)), actions_(groups_.size()) {
    boost(kImmuneSystem, immune_boost);
}

void Battle::boost(int army, std::int64_t amount) {
    for (Group& group : groups_) {
        if (group.army == army) group.damage += amount;
    }
}

void Battle::fight_round() {
    ++round_;
    actions_.assign(groups_.size(), {});
    pick();
    strike();
    stalemate_ = std::ranges::all_of(actions_, [](const Action& action) { return action.killed == 0; });
}

void Battle::pick() {
    const auto living =
        living_by_descending(groups_, [](const Group& group) { return std::pair(group.power(), group.initiative); });
    std::vector<bool> taken(groups_.size());
    for (const int picker : living) {
        const auto appeal = [&](int enemy) {
            return std::tuple(blow_of(groups_[picker], groups_[enemy]), groups_[enemy].power(),
                              groups_[enemy].initiative);
        };
        std::optional<int>& target = actions_[picker].target;
        for (const int enemy : living) {
            if (groups_[enemy].army == groups_[picker].army || taken[enemy]) continue;
            if (blow_of(groups_[picker], groups_[enemy]) == 0) continue;
            if (!target || appeal(enemy) > appeal(*target)) target = enemy;
        }
        if (target) taken[*target] = true;
    }
}

void Battle::strike() {
    for (const int striker : living_by_descending(groups_, [](const Group& group) { return group.initiative; })) {
        Action& action = actions_[striker];
        if (!action.target) continue;
        Group& victim = groups_[*action.target];
        const Power could_kill = blow_of(groups_[striker], victim) / victim.hit_points;
        action.killed = static_cast<std::int64_t>(std::min<Power>(victim.units, could_kill));
        actions_[*action.target].lost = action.killed;
        victim.units -= action.killed;
    }
}

std::optional<int> Battle::winner() const {
    if (units_of(kInfection) == 0) return kImmuneSystem;
    if (units_of(kImmuneSystem) == 0) return kInfection;
    return std::nullopt;
}

std::int64_t Battle::units_of(int army) const {
    std::int64_t units = 0;
    for (const Group& group : groups_) units += group.army == army ? group.units : 0;
    return units;
}

}  // namespace petri::immune
