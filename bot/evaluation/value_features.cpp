#include "bot/evaluation/value_features.h"

#include <algorithm>

#include "bot/model/moves.h"

namespace petri {
namespace {

// Counts are squashed, roughly to their logarithm: the first of anything matters more than the twentieth.
constexpr auto kSquashed = [] {
    std::array<std::uint8_t, kSquares + 1> table{};
    for (int n = 0; n <= kSquares; ++n) {
        table[n] = std::min({8 * n, 4 * n + 4, 2 * n + 10, n + 18, n / 2 + 28, (n + 356) / 8, kMostOfAFeature});
    }
    return table;
}();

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
          open_(state.open_to(side)),
          unused_(state.all_sources() - own_.harvested),
          border_(reach_.first & around(enemy_reach_.ever - reach_.first)) {
        proteins();
        purchases();
        harvests();
        organisms(side);
        space();
        spores();
        fights();
        project_final_count();
        count(kTurnsToContact, territory.turns_to_contact);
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
        flag(kLeadsInOrgans, organ_lead > 0);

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
        count_sources(kHarvestAtRisk, used & enemy_reach_.in_two_by_spore);
        count_sources(kHarvestable, around(reach_.in_one) - used);
        count_sources(kWithinFour, reach_.in_four - used);
        count_sources(kInSafeTerritory, reach_.safely_first - enemy_reach_.first_by_spore - used);
        count_sources(kInSporeTerritory, reach_.first_by_spore - used);
        if (reach_.landings.any()) count_sources(kNearLanding, around(around(reach_.landings) & open_) - used);
        if (reach_.next_landings.any())
            count_sources(kNearNextLanding, around(around(reach_.next_landings) & open_) - used);
        for (int protein = 0; protein < 4; ++protein) {
            const int first = kFirstProteinFeature + protein * kProteinFeatures;
            const int stock = own_.stock.amounts[protein];
            const int income = own_.income.amounts[protein];
            const int supply = income + in_territory[protein];
            const int outlook = stock + 5 * income + kAbsorbedProteins * eatable[protein];
            outlook_.amounts[protein] = outlook;
            lifetime_supply_.amounts[protein] = stock + income * state_.turns_left() + kAbsorbedProteins * supply;
            count(first + kStock, std::min(stock, 60));
            flag(first + kHasOne, stock >= 1);
            flag(first + kHasTwo, stock >= 2);
            flag(first + kHasFive, stock >= 5);
            count(first + kIncome, income);
            flag(first + kHasIncome, income > 0);
            count(first + kOutlook, std::min(outlook, 40));
            flag(first + kHasSupply, supply > 0);
        }
    }

    void purchases() {
        const Stock& income = own_.income;
        Stock next = own_.stock;
        next += income;
        count(kPayableHarvesters, std::min(harvesters_from(own_.stock), 12));
        count(kPayableTentacles, std::min(tentacles_from(own_.stock), 20));
        count(kPayableRoots,
              std::min({own_.stock[Protein::A], own_.stock[Protein::B], harvesters_from(own_.stock), 12}));
        count(kPayableOrgans, payable_organs(own_.stock));
        flag(kCanHarvest, own_.can_pay(OrganType::Harvester));
        flag(kCanAttack, own_.can_pay(OrganType::Tentacle));
        flag(kCanAttackNextTurn, tentacles_from(next) > 1);
        flag(kCanSpore, own_.can_pay(OrganType::Root));
        flag(kCannotGrow, payable_organs(own_.stock) == 0);
        flag(kCannotRebuild, harvesters_from(outlook_) == 0);
        int exhausted = 0;
        for (const int amount : next.amounts) exhausted += int(amount == 0);
        features_[kExhaustedProteins] = 8 * exhausted;
        count(kLifetimeTentacles, std::min(tentacles_from(lifetime_supply_), 60));
        count(kTentacleIncome, tentacles_from(income));
        count(kOrganIncome, payable_organs(income));
    }

    void harvests() {
        const auto harvestable = sources_in(around(reach_.in_two_by_spore | reach_.next_landings) & unused_);
        const auto safe = sources_in(own_.harvested - around(enemy_reach_.ever));
        int kinds = 0;
        int new_kinds = 0;
        for (int protein = 0; protein < 4; ++protein) {
            const int income = own_.income.amounts[protein];
            kinds += int(income > 0);
            new_kinds += int(income == 0 && harvestable[protein] > 0);
            count(kIncomeSoon + protein, income + std::min<int>(harvestable[protein], harvesters_from(own_.stock)));
            count(kSafeHarvest + protein, safe[protein]);
        }
        features_[kIncomeKinds] = 8 * kinds;
        features_[kIncomeKindsSoon] = 8 * (kinds + std::min(new_kinds, harvesters_from(outlook_)));
        count(kHarvesters, own_.organs & state_.all(OrganType::Harvester));
        count(kEdibleHarvests, enemy_.harvested & reach_.in_one);
        count(kEdibleHarvestsInFour, enemy_.harvested & reach_.in_four);
        count(kCellsBehindHarvests, reach_.in_four - expand(reach_.in_one - own_.harvested, open_ - own_.harvested, 3));
    }

    void organisms(int side) {
        const Bitboard harvest_spots = around(unused_);
        const Bitboard near_sources = expand(unused_ & open_, open_, 2);
        const Bitboard near_border = expand(border_, state_.free, 3);
        int at_border = 0;
        int near_source = 0;
        int largest = 0;
        int near_enemy = 0;
        int in_contact = 0;
        int overloaded = 0;
        int with_harvest = 0;
        int with_sporer = 0;
        int small = 0;
        const Bitboard loaded_sporers = state_.all(OrganType::Sporer) & around(reach_.landings);
        for (unsigned slots = own_.used_slots; slots != 0; slots &= slots - 1) {
            const Bitboard body = state_.organism(side, __builtin_ctz(slots));
            const Bitboard targets = around(body) & reach_.in_one;
            const int size = body.count();
            largest = std::max(largest, size);
            growing_ += int(targets.any());
            at_border += int((targets & near_border).any());
            near_source += int((targets & near_sources).any());
            with_harvest += int((targets & harvest_spots).any());
            with_sporer += int((body & loaded_sporers).any());
            if (!(targets & enemy_reach_.in_four).any()) continue;
            const int contested = (targets & enemy_reach_.in_one).count();
            ++near_enemy;
            in_contact += int(contested > 0);
            overloaded += int(contested > 1);
            small += int(size <= 2);
        }
        count(kOrgans, own_.organ_count);
        count(kTentacles, own_.organs & state_.all(OrganType::Tentacle));
        count(kOrganisms, own_.organisms());
        count(kGrowingOrganisms, growing_);
        count(kOrganismsNearEnemy, near_enemy);
        count(kOrganismsInContact, in_contact);
        count(kOverloadedOrganisms, overloaded);
        count(kOrganismsWithHarvest, with_harvest);
        count(kOrganismsWithSporer, with_sporer);
        count(kSmallOrganismsNearEnemy, small);
        count(kOrganismsAtBorder, at_border);
        count(kOrganismsNearSource, near_source);
        count(kLargestOrganism, largest);
        count(kPayableActions, std::min(growing_, payable_organs(own_.stock)));
        count(kTentacleShortage, near_enemy - tentacles_from(own_.stock));
    }

    void space() {
        count(kCellsInOne, reach_.in_one);
        count(kCellsInTwo, reach_.in_two);
        count(kCellsInFour, reach_.in_four);
        count(kTiedCells, reach_.ever - reach_.first - enemy_reach_.first);
        count(kBorder, border_);
        count(kSporeBorder, reach_.first_by_spore & around(state_.free - reach_.first_by_spore));
        count(kExposedOrgans, own_.organs & around(enemy_reach_.in_four));
    }

    void spores() {
        const Bitboard worth_invading = enemy_reach_.first - enemy_reach_.in_two;
        count(kLandings, reach_.landings);
        count(kFarLineCells, reach_.lines - reach_.in_four);
        count(kFarLandings, reach_.landings - reach_.in_four);
        count(kInvadingLandings, reach_.landings & worth_invading);
        count(kBlockableLandings, reach_.landings & enemy_reach_.in_one);
        count(kFarNextLandings, reach_.next_landings - reach_.in_four);
        count(kInvadingNextLandings, reach_.next_landings & worth_invading);
    }

    void fights() {
        const Bitboard beside_enemy = around(enemy_.organs);
        const Bitboard contested = reach_.in_one & enemy_reach_.in_one;
        threats(0, (reach_.in_one & beside_enemy) - contested);
        threats(1, contested);
        threats(2, (reach_.in_two_by_spore & beside_enemy) - reach_.in_one);
        const Bitboard guarded = own_.guarded & state_.free;
        const Bitboard duels = reach_.in_one & around(enemy_reach_.in_one);
        count(kContestedCells, contested);
        count(kDuelCells, duels);
        count(kDuelStake, heaviest_stakes(around(duels) & enemy_reach_.in_one)[0]);
        if (own_.can_pay(OrganType::Tentacle))
            count(kSafeStrikeStake, heaviest_stakes(reach_.in_one - contested - duels)[0]);
        Bitboard reached = reach_.in_one;
        for (int turn = 0; turn < 10; ++turn, reached = expand(reached, open_))
            features_[kNearnessOfStrike] += 3 * int((reached & beside_enemy).any());
        count(kGuardableCells, enemy_reach_.in_one & around(reach_.in_one - enemy_reach_.in_one));
        count(kGuardedCells, guarded);
        count(kGuardedFrontCells, guarded & around(enemy_reach_.in_two));
        count(kDeadlockedCells, guarded & enemy_.guarded);
    }

    // The two heaviest among the enemy's organs next to `cells`.
    std::array<int, 2> heaviest_stakes(const Bitboard& cells) const {
        int heaviest = 0;
        int second = 0;
        (around(cells) & enemy_.organs).for_each([&](Square organ) {
            const int stake = state_.stake[organ];
            second = std::max(second, std::min(heaviest, stake));
            heaviest = std::max(heaviest, stake);
        });
        return {heaviest, second};
    }

    // What tentacles grown on `cells` would hit.
    void threats(int kind, const Bitboard& cells) {
        const int first = kFirstThreatFeature + kind * kThreatFeatures;
        if (!cells.any()) return;
        const Bitboard victims = around(cells) & enemy_.organs;
        const auto [heaviest, second] = heaviest_stakes(cells);
        count(first + kAttackCells, cells);
        count(first + kVictims, victims);
        count(first + kHeaviestStake, heaviest);
        count(first + kSecondStake, second);
        count(first + kPayableStake, own_.can_pay(OrganType::Tentacle) ? heaviest : 0);
        count(first + kRootVictims, victims & state_.all(OrganType::Root));
        count(first + kTentacleVictims, victims & state_.all(OrganType::Tentacle));
    }

    void project_final_count() {
        cells_ = {(reach_.ever - enemy_reach_.ever).count(), reach_.safely_first.count(), reach_.first.count(),
                  reach_.first_by_spore.count()};
        const int payable = payable_organs(lifetime_supply_);
        const int actions = growing_ * state_.turns_left();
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
    const Bitboard unused_;  // the sources that it does not harvest
    const Bitboard border_;

    Stock outlook_;
    Stock lifetime_supply_;
    int growing_ = 0;
    std::array<int, 4> cells_{};
    std::array<int, 4> fillable_{};
};

}  // namespace

ValueFeatures value_features(const State& state, const Territory& territory) {
    ValueFeatures features{};
    FeatureWriter first(state, territory, 0, features[0]);
    FeatureWriter second(state, territory, 1, features[1]);
    first.compare_with(second);
    second.compare_with(first);
    return features;
}

}  // namespace petri
