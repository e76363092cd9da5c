#pragma once

// What the value network sees: the same counts for each player. None depends on which way round the board lies.

#include <array>
#include <cstdint>

#include "bot/model/territory.h"

namespace petri {

// Each of these is counted for A, B, C and D.
enum ProteinFeature : std::uint8_t {
    kStock,
    kHasOne,
    kHasTwo,
    kHasFive,
    kIncome,
    kHasIncome,
    kOutlook,    // stock, some turns of income and what can be eaten now
    kHasSupply,  // an income, or a source in its territory
    kHarvestAtRisk,
    // Sources that it does not harvest yet:
    kEatable,
    kHarvestable,
    kWithinFour,
    kInTerritory,
    kInSafeTerritory,
    kInSporeTerritory,
    kNearLanding,
    kNearNextLanding,
    kProteinFeatures
};

// Each of these is counted for attacks that cannot be blocked, that can, and that are two turns off.
enum ThreatFeature : std::uint8_t {
    kAttackCells,
    kVictims,
    kHeaviestStake,
    kSecondStake,
    kPayableStake,  // the heaviest, if it can pay for a tentacle
    kRootVictims,
    kTentacleVictims,
    kThreatFeatures
};

// Each of these is counted for four ideas of territory: sealed off, safe, first on foot and first by spore.
enum CountFeature : std::uint8_t {
    kCells,
    kCellLead,   // in organs and cells together
    kFinalLead,  // the same, with only the cells that there is stock and time to fill
    kFinalLeadLinear,
    kLeadsFinally,
    kCountFeatures
};

// A new feature goes at the end: weights that were trained without it are then read with zeros for it.
enum Feature : std::uint8_t {
    kFirstProteinFeature = 0,
    kFirstThreatFeature = kFirstProteinFeature + 4 * kProteinFeatures,
    kFirstCountFeature = kFirstThreatFeature + 3 * kThreatFeatures,

    kPayableHarvesters = kFirstCountFeature + 4 * kCountFeatures,
    kPayableTentacles,
    kPayableRoots,
    kPayableOrgans,
    kCanHarvest,
    kCanAttack,
    kCanAttackNextTurn,
    kCanSpore,
    kCannotGrow,
    kExhaustedProteins,  // with no stock and no income
    kCannotRebuild,      // no harvester can be paid for, even soon
    kIncomeKinds,
    kTentacleIncome,
    kOrganIncome,

    kOrgans,
    kTentacles,
    kOrganisms,
    kOrganismLead,
    kGrowingOrganisms,
    kOrganismsNearEnemy,
    kOrganismsInContact,
    kOverloadedOrganisms,  // with more contested cells than their one action
    kOrganismsWithHarvest,
    kOrganismsWithSporer,
    kSmallOrganismsNearEnemy,
    kPayableActions,

    kCellsInOne,
    kCellsInTwo,
    kCellsInFour,
    kTiedCells,
    kBorder,
    kTurnsToContact,
    kExposedOrgans,

    kLandings,
    kFarLandings,
    kInvadingLandings,
    kBlockableLandings,
    kFarNextLandings,
    kInvadingNextLandings,

    kContestedCells,
    kDuelCells,  // next to a cell that the enemy can grow on
    kGuardableCells,
    kGuardedCells,
    kGuardedFrontCells,
    kDeadlockedCells,
    kTentacleShortage,

    kOrganLead,
    kLeadsInOrgans,
    kStockLead,
    kUnpayableCells,
    kCellsBeyondTime,
    kTurnsPlayed,
    kTurnsLeft,

    // These two are counted for A, B, C and D.
    kIncomeSoon,  // with the harvesters that it can pay for, and place within two turns
    kSafeHarvest = kIncomeSoon + 4,
    kIncomeKindsSoon = kSafeHarvest + 4,
    kLifetimeTentacles,
    kHarvesters,
    kEdibleHarvests,  // the enemy's
    kEdibleHarvestsInFour,
    kCellsBehindHarvests,  // within four turns, but only by eating one of its own

    kOrganismsAtBorder,
    kOrganismsNearSource,
    kLargestOrganism,
    kFarLineCells,
    kSporeBorder,

    kSafeStrikeStake,  // from a cell that no new enemy tentacle can face
    kDuelStake,
    kNearnessOfStrike,
    kFeatures
};

constexpr int kMostOfAFeature = 63;

using PlayerFeatures = std::array<std::uint8_t, kFeatures>;
using ValueFeatures = std::array<PlayerFeatures, 2>;

ValueFeatures value_features(const State& state, const Territory& territory);

}  // namespace petri
