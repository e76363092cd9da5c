#include "bot/evaluation/value_features.h"

#include <algorithm>

#include "bot/model/moves.h"

namespace petri {
namespace {

// Writes the features of one player.
class FeatureWriter {
public:
    [[gnu::flatten]] FeatureWriter(const State& state, const Territory& territory, int side, PlayerFeatures& features)
        : state_(state),
          own_(state.players[side]),
          enemy_(state.players[1 - side]),
          reach_(territory.reach[side]),
          enemy_reach_(territory.reach[1 - side]),
          features_(features),
          open_(state.open_to(side)) {
        proteins();
        organisms();
        space();
        fights();
        project_final_count();
    }

    void compare_with(const FeatureWriter& enemy) {
        const int organ_lead = own_.organ_count - enemy_.organ_count;
        for (int kind = 0; kind < 4; ++kind) {
            const int first = kFirstCountFeature + kind * kCountFeatures;
            const int final_lead = organ_lead + fillable_[kind] - enemy.fillable_[kind];
            count(first + kCells, cells_[kind]);
            count(first + kCellLead, organ_lead + cells_[kind] - enemy.cells_[kind]);
            count(first + kFinalLead, final_lead);
            features_[first + kFinalLeadLinear] = std::clamp(final_lead, 0, kMostOfAFeature);
            flag(first + kLeadsFinally, final_lead > 0);
        }
        count(kOrganLead, organ_lead);
        count(kOrganismLead, own_.organisms() - enemy_.organisms());
        count(kStockLead, (own_.stock.total() - enemy_.stock.total() + 3) / 4);
    }

private:
    void count(int feature, int amount) { features_[feature] = kSquashed[std::clamp(amount, 0, kSquares)]; }
    void count(int feature, const Bitboard& cells) { features_[feature] = kSquashed[cells.count()]; }
    // A flag is worth as much as a count of two.
    void flag(int feature, bool holds) { features_[feature] = 12 * int(holds); }

    auto sources_in(const Bitboard& cells) const { return count_in_each(cells, state_.sources); }

    auto count_sources(ProteinFeature feature, const Bitboard& cells) {
        const auto counts = sources_in(cells);
        for (int protein = 0; protein < 4; ++protein) {
            features_[kFirstProteinFeature + protein * kProteinFeatures + feature] = kSquashed[counts[protein]];
        }
        return counts;
    }

    void proteins() {
        const Bitboard used = own_.harvested;
        const auto eatable = count_sources(kEatable, reach_.in_one - used);
        const auto in_territory = count_sources(kInTerritory, reach_.first - used);
        const auto harvestable = sources_in(around(reach_.in_two_by_spore | reach_.next_landings) - used);
        count_sources(kHarvestAtRisk, used & enemy_reach_.in_two_by_spore);
        count_sources(kWithinFour, reach_.in_four - used);
        count_sources(kInSporeTerritory, reach_.first_by_spore - used);
        count_sources(kNearLanding, around(around(reach_.landings) & open_) - used);
        Stock outlook;
        int kinds = 0;
        int new_kinds = 0;
        for (int protein = 0; protein < 4; ++protein) {
            const int first = kFirstProteinFeature + protein * kProteinFeatures;
            const int stock = own_.stock.amounts[protein];
            const int income = own_.income.amounts[protein];
            const int supply = income + in_territory[protein];
            outlook.amounts[protein] = stock + 5 * income + kAbsorbedProteins * eatable[protein];
            lifetime_supply_.amounts[protein] = stock + income * state_.turns_left() + kAbsorbedProteins * supply;
            kinds += int(income > 0);
            new_kinds += int(income == 0 && harvestable[protein] > 0);
            count(first + kStock, std::min(stock, 60));
            flag(first + kHasOne, stock > 0);
            count(first + kIncome, income);
            flag(first + kHasIncome, income > 0);
            count(first + kOutlook, std::min(outlook.amounts[protein], 40));
            flag(first + kHasSupply, supply > 0);
            count(kIncomeSoon + protein, income + std::min<int>(harvestable[protein], harvesters_from(own_.stock)));
        }
        features_[kIncomeKindsSoon] = 8 * (kinds + std::min(new_kinds, harvesters_from(outlook)));
        Stock next = own_.stock;
        next += own_.income;
        flag(kCanAttackNextTurn, tentacles_from(next) > 1);
        count(kPayableTentacles, std::min(tentacles_from(own_.stock), 20));
        count(kPayableOrgans, payable_organs(own_.stock));
        flag(kCannotGrow, payable_organs(own_.stock) == 0);
        count(kLifetimeTentacles, std::min(tentacles_from(lifetime_supply_), 60));
    }

    // How many organisms can grow on any of `cells`.
    int growing_on(const Bitboard& cells) const {
        const Bitboard parents = around(reach_.in_one & cells) & own_.organs;
        int organisms = 0;
        for (unsigned slots = own_.used_slots; slots != 0; slots &= slots - 1)
            organisms += int((state_.in_slot[__builtin_ctz(slots)] & parents).any());
        return organisms;
    }

    void organisms() {
        const Bitboard border = reach_.first & around(enemy_reach_.ever - reach_.first);
        const int near_enemy = growing_on(enemy_reach_.in_four);
        count(kBorder, border);
        count(kOrganismsAtBorder, growing_on(expand(border, state_.free, 3)));
        count(kOrganismsInContact, growing_on(enemy_reach_.in_one));
        count(kOrgans, own_.organ_count);
        count(kTentacles, own_.organs & state_.all(OrganType::Tentacle));
        count(kOrganismsNearEnemy, near_enemy);
        count(kTentacleShortage, near_enemy - tentacles_from(own_.stock));
    }

    void space() {
        const Bitboard worth_invading = enemy_reach_.first - enemy_reach_.in_two;
        count(kCellsInOne, reach_.in_one);
        count(kInvadingLandings, reach_.landings & worth_invading);
        count(kBlockableLandings, reach_.landings & enemy_reach_.in_one);
        count(kInvadingNextLandings, reach_.next_landings & worth_invading);
        count(kCellsBehindHarvests, reach_.in_four - expand(reach_.in_one - own_.harvested, open_ - own_.harvested, 3));
    }

    void fights() {
        const Bitboard unblockable = reach_.in_one - enemy_reach_.in_one;
        threats(0, unblockable);
        threats(1, reach_.in_one - unblockable);
        threats(2, reach_.in_two_by_spore - reach_.in_one);
        if (own_.can_pay(OrganType::Tentacle)) {
            count(kSafeStrikeStake,
                  heaviest_stakes(state_, enemy_.organs, unblockable - around(enemy_reach_.in_one))[0]);
        }
        count(kGuardableCells, enemy_reach_.in_one & around(unblockable));
    }

    // What tentacles grown on `cells` would hit.
    void threats(int kind, const Bitboard& cells) {
        const int first = kFirstThreatFeature + kind * kThreatFeatures;
        const auto [heaviest, second] = heaviest_stakes(state_, enemy_.organs, cells);
        count(first + kHeaviestStake, heaviest);
        count(first + kSecondStake, second);
        count(first + kPayableStake, own_.can_pay(OrganType::Tentacle) ? heaviest : 0);
    }

    void project_final_count() {
        cells_ = {(reach_.ever - enemy_reach_.ever).count(), reach_.safely_first.count(), reach_.first.count(),
                  reach_.first_by_spore.count()};
        const int payable = payable_organs(lifetime_supply_);
        const int actions = growing_on(open_) * state_.turns_left();
        for (int kind = 0; kind < 4; ++kind) fillable_[kind] = std::min({cells_[kind], payable, actions});
        count(kUnpayableCells, cells_[2] - payable);
        count(kCellsBeyondTime, 2 * cells_[2] - actions);
        count(kTurnsPlayed, state_.turns_played);
        count(kTurnsLeft, state_.turns_left());
    }

    const State& state_;
    const Player& own_;
    const Player& enemy_;
    const Reach& reach_;
    const Reach& enemy_reach_;
    PlayerFeatures& features_;
    const Bitboard open_;

    Stock lifetime_supply_;
    std::array<int, 4> cells_{};
    std::array<int, 4> fillable_{};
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
    FeatureWriter first(state, territory, 0, features[0]);
    FeatureWriter second(state, territory, 1, features[1]);
    first.compare_with(second);
    second.compare_with(first);
    return features;
}

}  // namespace petri
