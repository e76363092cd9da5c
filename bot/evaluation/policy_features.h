#pragma once

// What the policy network sees. Every feature takes one of a few values, and each value picks a row of weights.

#include <array>
#include <cstdint>

#include "bot/model/moves.h"
#include "bot/model/state.h"

namespace petri {

constexpr int kStakes = 7;  // the levels of what dies with an organ
constexpr int kNever = 31;  // in a distance field of five bits

// What a cell is to a player. A wall is 0.
enum Ground {
    kOpen = 1,       // by the distance of each player
    kOwnOrgan = 32,  // these three by stake
    kEnemyOrgan = kOwnOrgan + kStakes,
    kClosed = kEnemyOrgan + 2 * kStakes,  // after the enemy's tentacles, a cell that they guard
};
constexpr int kGrounds = kClosed + kStakes;
constexpr int kSources = 1 + 4 * 4 * 3;  // none, or protein x supply x who harvests it

// The network has an output, or head, for each type of organ, and this one.
constexpr int kWaitHead = 5;

// The first row of each feature. What is added to get the next is the number of values that it takes, which the
// comment spells out.
enum PolicyRow {
    // The player and the organism.
    kStockRows = 0,
    kIncomeRows = kStockRows + 4 * 8,                  // protein x stock
    kEnemyMeansRows = kIncomeRows + 4 * 4,             // protein x income
    kOrganismCountRows = kEnemyMeansRows + 2 * 2 * 4,  // pays for a BASIC x a ROOT x tentacles
    kTurnRows = kOrganismCountRows + 5 * 5,            // its own x the enemy's
    kHurryRows = kTurnRows + 10,
    kLeadRows = kHurryRows + 6,
    kOrganismRows = kLeadRows + 9,
    // The target.
    kTargetRows = kOrganismRows + 2 * 3 * 4,          // has a sporer x contested cells x size
    kTargetSourceRows = kTargetRows + 2 * 2 * 2 * 8,  // each Mark x the enemy's nearness
    kDefendsRows = kTargetSourceRows + kSources,
    kAttacksRows = kDefendsRows + kStakes * 3,          // stake x the enemy's distance
    kAttacksNextRows = kAttacksRows + kStakes * 2,      // stake x guarded
    kHarvestNextRows = kAttacksNextRows + kStakes * 4,  // stake x by spore x out of the enemy's reach
    kWantedSourceRows = kHarvestNextRows + 16,          // a set of proteins
    kLeapRows = kWantedSourceRows + 8,
    kAdvanceRows = kLeapRows + 8 * 4,  // distance x who is nearer
    kRoomRows = kAdvanceRows + 6 * 4,  // how far behind the front x the front's distance
    kNeighbourRows = kRoomRows + 14,
    kNeighbourSourceRows = kNeighbourRows + kGrounds,
    // The organ, and what it faces: a harvester's rows, then a tentacle's.
    kTypeRows = kNeighbourSourceRows + kSources,
    kFacedRows = kTypeRows + 6,
    kFacedSourceRows = kFacedRows + 2 * kGrounds,
    kFacedStakesRows = kFacedSourceRows + 2 * kSources,
    kLineLengthRows = kFacedStakesRows + kStakes * kStakes,
    kLineHarvestRows = kLineLengthRows + 12,
    kLineLeapRows = kLineHarvestRows + 16,
    kNoRow = kLineLeapRows + 16,
    kHeadRows,  // the outputs' weights
    // A new feature goes at the end: weights that were trained without it are then read with zeros for it.
    kFinalLeadRows = kHeadRows + 6,
    kFightersRows = kFinalLeadRows + 8 * 4,  // lead x the front's distance
    kDiagonalRows = kFightersRows + 4 * 4,   // its own x the enemy's
    kPolicyRows = kDiagonalRows + kGrounds
};

template <std::size_t Count>
using Rows = std::array<int, Count>;
using PlayerRows = Rows<15>;
using TargetRows = Rows<22>;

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

    PlayerRows player_rows() const;
    int organism_row(int slot) const;
    TargetRows target_rows(std::size_t target) const;
    Rows<4> organ_rows(std::size_t target, int option) const;

private:
    void map_ground();
    void map_sources();
    void map_leaps();
    Rows<4> sporer_rows(std::size_t target, std::ptrdiff_t step) const;

    const State& state_;
    const Survey& survey_;
    int player_;
    const Player& own_;
    const Player& enemy_;
    const ByteMap& own_distance_;
    const ByteMap& enemy_distance_;
    Bitboard open_;
    MoveGenerator moves_;

    ByteMap ground_;
    ByteMap source_;
    ByteMap marks_;
    ByteMap landing_;
    ByteMap next_strike_;  // the level of the heaviest enemy organ that can be struck a turn after growing here
    ByteMap wanted_distance_;
    Bitboard contested_;
    int front_distance_ = kNever;  // the enemy's distance to the nearest cell that the player can grow on
    int territory_ = 0;
    int final_lead_ = 0;  // in organs, if each player filled the cells that it is nearer to
};

}  // namespace petri
