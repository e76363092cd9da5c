#pragma once

// What the policy network sees. Every feature takes one of a few values, and each value picks a row of weights.

#include <array>
#include <cstdint>

#include "bot/model/moves.h"
#include "bot/model/state.h"

namespace petri {

constexpr int kStakeLevels = 7;
constexpr int kGroundKinds = 32 + 4 * kStakeLevels;  // see PolicyView::map_ground
constexpr int kSourceKinds = 1 + 4 * 4 * 3;          // none, or protein x need x who harvests it

// The first row of each feature. What is added to get the next is the number of values that it takes.
enum PolicyRow : std::uint16_t {
    // The player and the organism.
    kStockRows = 0,
    kIncomeRows = kStockRows + 4 * 8,
    kEnemyMeansRows = kIncomeRows + 4 * 4,
    kOrganismCountRows = kEnemyMeansRows + 4 * 2 * 2,
    kTurnRows = kOrganismCountRows + 5 * 5,
    kHurryRows = kTurnRows + 10,
    kLeadRows = kHurryRows + 6,
    kOrganismRows = kLeadRows + 9,
    // The target.
    kTargetRows = kOrganismRows + 4 * 3 * 2,
    kTargetSourceRows = kTargetRows + 8 * 2 * 2 * 2,
    kDefendsRows = kTargetSourceRows + kSourceKinds,
    kAttacksRows = kDefendsRows + kStakeLevels * 3,
    kAttacksNextRows = kAttacksRows + kStakeLevels * 2,
    kHarvestNextRows = kAttacksNextRows + kStakeLevels * 4,
    kWantedSourceRows = kHarvestNextRows + 16,
    kLeapRows = kWantedSourceRows + 8,
    kAdvanceRows = kLeapRows + 8 * 4,
    kRoomRows = kAdvanceRows + 6 * 4,
    kNeighbourRows = kRoomRows + 14,
    kNeighbourSourceRows = kNeighbourRows + kGroundKinds,
    // The organ, and what it faces.
    kTypeRows = kNeighbourSourceRows + kSourceKinds,
    kFacedRows = kTypeRows + 6,
    kFacedSourceRows = kFacedRows + 2 * kGroundKinds,
    kFacedStakesRows = kFacedSourceRows + 2 * kSourceKinds,
    kLineLengthRows = kFacedStakesRows + kStakeLevels * kStakeLevels,
    kLineHarvestRows = kLineLengthRows + 12,
    kLineLeapRows = kLineHarvestRows + 16,
    kNoRow = kLineLeapRows + 16,
    kPolicyRows
};

// The network has an output for each type of organ, and this one.
constexpr int kWaitHead = 5;
constexpr int kPolicyHeads = 6;

template <std::size_t Count>
using Rows = std::array<int, Count>;

// The maps that serve both players.
struct Survey {
    std::array<ByteMap, 2> distance;    // on foot from each player
    std::array<ByteMap, 2> stake_near;  // the level of each player's heaviest organ next to the cell
    std::array<Bitboard, 2> lines;      // of each player's sporers
    ByteMap stake_level;
    ByteMap room;  // how free the surroundings are

    explicit Survey(const State& state);
};

// A position as one player's organisms see it.
class PolicyView {
public:
    PolicyView(const State& state, const Survey& survey, int player);

    const MoveGenerator& moves() const { return moves_; }

    Rows<13> player_rows() const;
    int organism_row(int slot) const;
    Rows<18> target_rows(Square target) const;
    Rows<4> organ_rows(Square target, int option) const;

private:
    void map_ground();
    void map_sources();
    void map_leaps();
    Rows<4> sporer_rows(Square target, int step) const;

    const State& state_;
    const Survey& survey_;
    int player_;
    const Player& own_;
    const Player& enemy_;
    const ByteMap& own_distance_;
    const ByteMap& enemy_distance_;
    MoveGenerator moves_;

    ByteMap ground_;
    ByteMap source_;
    // Bits 0 to 2: the enemy's nearness. 3: the player guards it. 4 and 5: it is on its spore line, on the enemy's.
    ByteMap marks_;
    // Bits 0 to 3: the proteins that can be harvested a turn after growing here. 4 to 6: how far it is. 7: it invades.
    ByteMap landing_;
    ByteMap next_strike_;  // the level of the heaviest enemy organ that can be struck a turn after growing here
    ByteMap wanted_distance_;
    Bitboard contested_;
    int front_distance_ = 0;  // the enemy's distance to the nearest cell that the player can grow on
    int territory_ = 0;
};

}  // namespace petri
