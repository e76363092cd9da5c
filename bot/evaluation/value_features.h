#pragma once

// What the value network sees: the same counts for each player. None depends on which way round the board lies.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "bot/model/territory.h"

namespace petri {

// Each of these is counted for A, B, C and D.
enum ProteinFeature {
    kStock,
    kHasOne,
    kIncome,
    kHasIncome,
    kOutlook,    // stock, some turns of income and what can be eaten now
    kHasSupply,  // an income, or a source in its territory
    kHarvestAtRisk,
    // Sources that it does not harvest yet:
    kEatable,
    kWithinFour,
    kInTerritory,
    kInSporeTerritory,
    kNearLanding,
    kProteinFeatures
};

// Each of these is counted for attacks that cannot be blocked, that can, and that are two turns off.
enum ThreatFeature {
    kHeaviestStake,
    kSecondStake,
    kPayableStake,  // the heaviest, if it can pay for a tentacle
    kThreatFeatures
};

// Each of these is counted for four ideas of territory: sealed off, safe, first on foot and first by spore.
enum CountFeature {
    kCells,
    kCellLead,   // in organs and cells together
    kFinalLead,  // the same, with only the cells that there is stock and time to fill
    kFinalLeadLinear,
    kLeadsFinally,
    kCountFeatures
};

// A new feature goes at the end: weights that were trained without it are then read with zeros for it.
enum Feature {
    kFirstThreatFeature = 4 * kProteinFeatures,  // after the features of A, B, C and D
    kFirstCountFeature = kFirstThreatFeature + 3 * kThreatFeatures,

    kPayableTentacles = kFirstCountFeature + 4 * kCountFeatures,
    kPayableOrgans,
    kCanAttackNextTurn,
    kCannotGrow,

    kOrgans,
    kTentacles,
    kOrganismLead,
    kOrganismsNearEnemy,
    kOrganismsInContact,

    kCellsInOne,
    kBorder,

    kInvadingLandings,
    kBlockableLandings,
    kInvadingNextLandings,

    kGuardableCells,
    kTentacleShortage,

    kOrganLead,
    kStockLead,
    kUnpayableCells,
    kCellsBeyondTime,
    kTurnsPlayed,
    kTurnsLeft,

    // For A, B, C and D: with the harvesters that it can pay for, and place within two turns.
    kIncomeSoon,
    kIncomeKindsSoon = kIncomeSoon + 4,
    kLifetimeTentacles,
    kCellsBehindHarvests,  // within four turns, but only by eating one of its own

    kOrganismsAtBorder,
    kSafeStrikeStake,  // from a cell that no new enemy tentacle can face
    kLiveFeatures
};

// The weights still have rows for counts that did not earn their time, so that released weights open and play. Here
// those rows are a '-', among the rows of the features above. See retired_features.h.
constexpr std::string_view kRowsInUse =
    "++--++++++-++-++-++--++++++-++-++-++--++++++-++-++-++--++++++-++-++---+++----+++----+++--"
    "++++++++++++++++++++-+-+--+-+-----++-+-++-----+---+----++-+--+---++-+++++++++----++---++----+--";
constexpr int kRetiredFeatures = 76;
constexpr int kFeatures = kLiveFeatures + kRetiredFeatures;

constexpr bool is_retired(std::size_t row) { return row < kRowsInUse.size() && kRowsInUse[row] == '-'; }

constexpr int kMostOfAFeature = 63;

// Counts are squashed, roughly to their logarithm: the first of anything matters more than the twentieth.
constexpr auto kSquashed = [] {
    std::array<std::uint8_t, kSquares + 1> table{};
    for (int n = 0; n <= kSquares; ++n) {
        table[n] = std::min({8 * n, 4 * n + 4, 2 * n + 10, n + 18, n / 2 + 28, (n + 356) / 8, kMostOfAFeature});
    }
    return table;
}();

using PlayerFeatures = std::array<std::uint8_t, kLiveFeatures>;
using ValueFeatures = std::array<PlayerFeatures, 2>;

// The two heaviest stakes among the `organs` next to `cells`.
std::array<int, 2> heaviest_stakes(const State& state, const Bitboard& organs, const Bitboard& cells);

ValueFeatures value_features(const State& state, const Territory& territory);

}  // namespace petri
