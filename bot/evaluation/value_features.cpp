#include "bot/evaluation/value_features.h"

#include <algorithm>

#include "bot/model/moves.h"

namespace petri {
namespace {

// Writes the features of one player.
struct FeatureWriter {
    const State& state;
    const Territory& territory;
    int side;
    PlayerFeatures& features;
    const Player& own = state.players[side];
    const Player& enemy = state.players[1 - side];
    const Reach& reach = territory.reach[side];
    const Reach& enemy_reach = territory.reach[1 - side];
    Bitboard used = own.harvested;  // sources
    Bitboard open = state.open_to(side);
    Stock lifetime_supply{};
    std::array<int, 4> land{};  // these two for each idea of territory
    std::array<int, 4> fillable{};

    [[gnu::flatten]] void write() {
        proteins();
        organisms();
        space();
        fights();
        project_final_count();
    }

    void compare_with(const FeatureWriter& other) {
        const int organ_lead = own.organ_count - enemy.organ_count;
        for (int kind = 0; kind < 4; ++kind) {
            const int first = kFirstCountFeature + kind * kCountFeatures;
            const int final_lead = organ_lead + fillable[kind] - other.fillable[kind];
            count(first + kCells, land[kind]);
            count(first + kCellLead, organ_lead + land[kind] - other.land[kind]);
            count(first + kFinalLead, final_lead);
            features[first + kFinalLeadLinear] = std::clamp(final_lead, 0, kMostOfAFeature);
            flag(first + kLeadsFinally, final_lead > 0);
        }
        count(kOrganLead, organ_lead);
        count(kOrganismLead, own.organisms() - enemy.organisms());
        count(kStockLead, (own.stock.total() - enemy.stock.total() + 3) / 4);
    }

    void count(int feature, int amount) { features[feature] = kSquashed[std::clamp(amount, 0, kSquares)]; }
    void count(int feature, const Bitboard& cells) { features[feature] = kSquashed[cells.count()]; }
    // A flag is worth as much as a count of two.
    void flag(int feature, bool holds) { features[feature] = 12 * holds; }

    auto count_sources(ProteinFeature feature, const Bitboard& cells) {
        const auto counts = count_in_each(cells, state.sources);
        for (int protein = 0; protein < 4; ++protein) {
            features[protein * kProteinFeatures + feature] = kSquashed[counts[protein]];
        }
        return counts;
    }

    void proteins() {
        const auto eatable = count_sources(kEatable, reach.in_one - used);
        const auto in_territory = count_sources(kInTerritory, reach.first - used);
        const auto harvestable =
            count_in_each(around(reach.in_two_by_spore | reach.next_landings) - used, state.sources);
        count_sources(kHarvestAtRisk, used & enemy_reach.in_two_by_spore);
        count_sources(kWithinFour, reach.in_four - used);
        count_sources(kInSporeTerritory, reach.first_by_spore - used);
        count_sources(kNearLanding, around(around(reach.landings) & open) - used);
        Stock outlook;
        int kinds = 0;
        int new_kinds = 0;
        for (int protein = 0; protein < 4; ++protein) {
            const int first = protein * kProteinFeatures;
            const int stock = own.stock.amounts[protein];
            const int income = own.income.amounts[protein];
            const int supply = income + in_territory[protein];
            outlook.amounts[protein] = stock + 5 * income + kAbsorbedProteins * eatable[protein];
            lifetime_supply.amounts[protein] = stock + income * state.turns_left() + kAbsorbedProteins * supply;
            kinds += income > 0;
            new_kinds += income == 0 && harvestable[protein] > 0;
            count(first + kStock, std::min(stock, 60));
            flag(first + kHasOne, stock > 0);
            count(first + kIncome, income);
            flag(first + kHasIncome, income > 0);
            count(first + kOutlook, std::min(outlook.amounts[protein], 40));
            flag(first + kHasSupply, supply > 0);
            count(kIncomeSoon + protein, income + std::min<int>(harvestable[protein], harvesters_from(own.stock)));
        }
        features[kIncomeKindsSoon] = 8 * (kinds + std::min(new_kinds, harvesters_from(outlook)));
        Stock next = own.stock;
        next += own.income;
        flag(kCanAttackNextTurn, tentacles_from(next) > 1);
        count(kPayableTentacles, std::min(tentacles_from(own.stock), 20));
        count(kPayableOrgans, payable_organs(own.stock));
        flag(kCannotGrow, payable_organs(own.stock) == 0);
        count(kLifetimeTentacles, std::min(tentacles_from(lifetime_supply), 60));
    }

    // How many organisms can grow on any of `cells`.
    int growing_on(const Bitboard& cells) const { return state.organisms_among(side, around(reach.in_one & cells)); }

    void organisms() {
        const Bitboard border = reach.first & around(enemy_reach.ever - reach.first);
        const int near_enemy = growing_on(enemy_reach.in_four);
        count(kBorder, border);
        count(kOrganismsAtBorder, growing_on(expand(border, state.free, 3)));
        count(kOrganismsInContact, growing_on(enemy_reach.in_one));
        count(kOrgans, own.organ_count);
        count(kTentacles, own.organs & state.all(OrganType::Tentacle));
        count(kOrganismsNearEnemy, near_enemy);
        count(kTentacleShortage, near_enemy - tentacles_from(own.stock));
    }

    void space() {
        const Bitboard worth_invading = enemy_reach.first - enemy_reach.in_two;
        count(kCellsInOne, reach.in_one);
        count(kInvadingLandings, reach.landings & worth_invading);
        count(kBlockableLandings, reach.landings & enemy_reach.in_one);
        count(kInvadingNextLandings, reach.next_landings & worth_invading);
        count(kCellsBehindHarvests, reach.in_four - expand(reach.in_one - used, open - used, 3));
    }

    void fights() {
        const Bitboard unblockable = reach.in_one - enemy_reach.in_one;
        threats(0, unblockable);
        threats(1, reach.in_one - unblockable);
        threats(2, reach.in_two_by_spore - reach.in_one);
        if (own.can_pay(OrganType::Tentacle)) {
            count(kSafeStrikeStake, heaviest_stakes(state, enemy.organs, unblockable - around(enemy_reach.in_one))[0]);
        }
        count(kGuardableCells, enemy_reach.in_one & around(unblockable));
    }

    // What tentacles grown on `cells` would hit.
    void threats(int kind, const Bitboard& cells) {
        const int first = kFirstThreatFeature + kind * kThreatFeatures;
        const auto [heaviest, second] = heaviest_stakes(state, enemy.organs, cells);
        count(first + kHeaviestStake, heaviest);
        count(first + kSecondStake, second);
        count(first + kPayableStake, own.can_pay(OrganType::Tentacle) ? heaviest : 0);
    }

    void project_final_count() {
        land = {(reach.ever - enemy_reach.ever).count(), reach.safely_first.count(), reach.first.count(),
                reach.first_by_spore.count()};
        const int payable = payable_organs(lifetime_supply);
        const int actions = growing_on(open) * state.turns_left();
        for (int kind = 0; kind < 4; ++kind) fillable[kind] = std::min({land[kind], payable, actions});
        count(kUnpayableCells, land[2] - payable);
        count(kCellsBeyondTime, 2 * land[2] - actions);
        count(kTurnsPlayed, state.turns_played);
        count(kTurnsLeft, state.turns_left());
    }
};

}  // namespace

std::array<int, 2> heaviest_stakes(const State& state, const Bitboard& organs, const Bitboard& cells) {
    int heaviest = 0;
    int second = 0;
    (around(cells) & organs).for_each([&](Square organ) {
        const int stake = state.stake[organ];
        second = std::max(second, std::min(heaviest, stake));
        heaviest = std::max(heaviest, stake);
    });
    return {heaviest, second};
}

ValueFeatures value_features(const State& state, const Territory& territory) {
    ValueFeatures features{};
    FeatureWriter first{state, territory, 0, features[0]};
    FeatureWriter second{state, territory, 1, features[1]};
    first.write();
    second.write();
    first.compare_with(second);
    second.compare_with(first);
    return features;
}

}  // namespace petri
