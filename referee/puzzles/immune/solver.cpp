// Three ideas make the search for a boost quick.
// - Who picks whom depends only on each army's order of power, which is repaired after a round, not sorted afresh.
// - Power only falls, so a battle is dropped once some infection group is too tough to lose another unit.
// - A battle notes how much more boost would have changed nothing in it, and the search skips that far. When no
//   amount would, no boost wins. (A win at one boost does not imply a win at the next, so it cannot bisect.)

#include <fmt/core.h>

#include <limits>

#include "referee/puzzles/common/work.h"
#include "referee/puzzles/immune/ranks.h"

namespace petri::immune {
namespace {

constexpr std::int64_t kUnbounded = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t kLargestBoostedPower = 4 * kLargestProduct;  // so that a double blow fits 64 bits

Fighter fighter_of(const Group& group) {
    Fighter fighter{group};
    fighter.reciprocal = ~Word{0} / group.hit_points;
    for (std::size_t type = 0; type < kTypes; ++type) {
        fighter.profile[type] = group.factor[type] == 2 ? ~Word{0} : 0;
        fighter.profile[kTypes + type] = group.factor[type] > 0 ? ~Word{0} : 0;
    }
    return fighter;
}

std::int64_t units_killed(const Fighter& attacker, const Fighter& victim) {
    constexpr std::int64_t kModest = std::numeric_limits<std::uint64_t>::max() / 2 / kLargestNumber;
    const std::int64_t blow = attacker.strength * victim.factor[attacker.attack];
    if (blow > kModest) return std::min(victim.units, blow / victim.hit_points);
    // Division by multiplication, which is exact while the blow times the hit points is well within 64 bits.
    const __uint128_t product = __uint128_t{static_cast<Word>(blow) + 1} * victim.reciprocal;
    return std::min(victim.units, static_cast<std::int64_t>(product >> kWordBits));
}

// Fights one battle after another in the same memory.
class Battlefield {
public:
    explicit Battlefield(Groups groups) {
        std::ranges::sort(groups, std::greater{}, &Group::initiative);
        for (const Group& group : groups) recruits_.push_back(fighter_of(group));
    }

    std::int64_t units_left_with(std::int64_t boost) {
        deploy(boost);
        while (fight_round()) continue;
        return units_of(kImmuneSystem) + units_of(kInfection);
    }

    std::optional<Victory> cheapest_victory() {
        if (has_invulnerable_infection()) return std::nullopt;
        for (std::int64_t boost = 0;; boost += idle_boost_ + 1) {
            if (wins_with(boost)) return Victory{boost, units_of(kImmuneSystem)};
            if (idle_boost_ == kUnbounded) return std::nullopt;
        }
    }

private:
    bool has_invulnerable_infection() const {
        return std::ranges::any_of(recruits_, [&](const Group& victim) {
            return victim.army == kInfection && std::ranges::none_of(recruits_, [&](const Group& attacker) {
                       return attacker.army == kImmuneSystem && victim.factor[attacker.attack] > 0;
                   });
        });
    }

    bool wins_with(std::int64_t boost) {
        constexpr int kRoundsBetweenChecks = 16;
        deploy(boost);
        idle_boost_ = kUnbounded;
        for (int round = 1; fight_round(); ++round) {
            // While there is boost to skip, the rest of the battle decides how much.
            if (round % kRoundsBetweenChecks == 0 && idle_boost_ == 0 && has_unkillable_infection()) return false;
        }
        return units_of(kInfection) == 0;
    }

    void deploy(std::int64_t boost) {
        fighters_ = recruits_;
        living_.clear();
        for (Fighter& fighter : fighters_) {
            if (fighter.army == kImmuneSystem) fighter.damage += boost;
            if (fighter.power() > kLargestBoostedPower) {
                throw Refusal(fmt::format("a boost of {} takes a group's power past the limit of 4 x 10^18", boost));
            }
            fighter.strength = fighter.units * fighter.damage;
            living_.push_back(&fighter);
        }
        group_fell_ = true;
        idle_boost_ = 0;
    }

    // Whether anybody died.
    bool fight_round() {
        work_.spend(std::ssize(living_) + 2);
        if (line_up()) {
            armies_[kInfection].be_picked_by(armies_[kImmuneSystem]);
            armies_[kImmuneSystem].be_picked_by(armies_[kInfection]);
        }
        if (idle_boost_ == 0) return strike<false>();
        work_.spend(4 * std::ssize(living_));
        note_order();
        return strike<true>();
    }

    // Whether the order has changed.
    bool line_up() {
        if (group_fell_) {
            work_.spend(4 * std::ssize(living_));
            std::erase_if(living_, [](const Fighter* fighter) { return fighter->units == 0; });
            for (const int army : {kImmuneSystem, kInfection}) armies_[army].enlist(living_, army);
            return true;
        }
        const std::int64_t swaps = armies_[kImmuneSystem].restore_order() + armies_[kInfection].restore_order();
        work_.spend(2 * swaps);
        return swaps > 0;
    }

    template <bool kNoting>
    bool strike() {
        std::int64_t dead = 0;
        bool group_fell = false;
        for (const Fighter* attacker : living_) {
            if (attacker->victim == nullptr) continue;
            Fighter& victim = *attacker->victim;
            const std::int64_t killed = units_killed(*attacker, victim);
            if (kNoting) note_strike(*attacker, victim, killed);
            victim.units -= killed;
            victim.strength = victim.units * victim.damage;
            group_fell |= victim.units == 0;
            dead += killed;
        }
        group_fell_ = group_fell;
        return dead > 0;
    }

    bool has_unkillable_infection() const {
        std::array<std::int64_t, kTypes> strongest{};
        for (const Fighter* fighter : armies_[kImmuneSystem].fighters()) {
            strongest[fighter->attack] = std::max(strongest[fighter->attack], fighter->strength);
        }
        return std::ranges::any_of(armies_[kInfection].fighters(), [&](const Fighter* victim) {
            for (std::size_t type = 0; type < kTypes; ++type) {
                if (strongest[type] * victim->factor[type] >= victim->hit_points) return false;
            }
            return victim->units > 0;
        });
    }

    // Each point of boost takes `rate` from `gap`, and nothing changes until that closes.
    void note_gap(std::int64_t gap, std::int64_t rate) {
        idle_boost_ = std::clamp<std::int64_t>((gap - 1) / rate, 0, idle_boost_);
    }

    void note_order() {
        const auto& army = armies_[kImmuneSystem].fighters();
        for (std::size_t i = 1; i < army.size(); ++i) {
            const std::int64_t gain = army[i]->units - army[i - 1]->units;
            if (gain > 0) note_gap(army[i - 1]->strength - army[i]->strength, gain);
        }
    }

    void note_strike(const Fighter& attacker, const Fighter& victim, std::int64_t killed) {
        if (attacker.army == kInfection || attacker.units == 0 || killed == victim.units) return;
        const int factor = victim.factor[attacker.attack];
        note_gap((killed + 1) * victim.hit_points - attacker.strength * factor, attacker.units * factor);
    }

    std::int64_t units_of(int army) const {
        std::int64_t units = 0;
        for (const Fighter* fighter : armies_[army].fighters()) units += fighter->units;
        return units;
    }

    std::vector<Fighter> recruits_;  // by descending initiative, like the next two
    std::vector<Fighter> fighters_;
    std::vector<Fighter*> living_;
    std::array<Ranks, 2> armies_;
    bool group_fell_ = false;
    std::int64_t idle_boost_ = 0;  // with this much more, the battle so far would have been the same
    Work work_{"the battles do not end", 100, "group-rounds"};
};

}  // namespace

std::optional<Victory> cheapest_victory(const Groups& groups) {
    return vectorised([&] { return Battlefield(groups).cheapest_victory(); });
}

Answers solve(const Groups& groups, const PuzzleOptions& options) {
    Answers answers{.part1 = Battlefield(groups).units_left_with(options.boost)};
    if (const auto victory = cheapest_victory(groups)) answers.part2 = victory->units;
    return answers;
}

}  // namespace petri::immune
