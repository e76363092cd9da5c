#include "bot/evaluation/policy_features.h"

#include <algorithm>

#include "bot/evaluation/categories.h"
#include "bot/model/territory.h"

namespace petri {
namespace {

// Bits above the enemy's nearness to a cell: the player guards it, or a sporer points at it.
enum Mark { kGuarded = 8, kOwnLine = 16, kEnemyLine = 32 };

// What a spore would gain by a cell. Each bit below these is a protein that it could harvest a turn later.
constexpr std::uint8_t kFar = 16;
constexpr std::uint8_t kFarther = 32;
constexpr std::uint8_t kFarthest = 64;
constexpr std::uint8_t kInvades = 128;

template <std::uint8_t... Thresholds>
Bytes level(Bytes amounts) {
    return -(Bytes(amounts >= Thresholds) + ...);
}

Level stake_at(const ByteMap& levels, std::size_t cell) { return {levels[cell], kStakes}; }

// Each cell's sum with the two that lie a `step` from it.
ByteMap blurred(const ByteMap& map, int step) {
    ByteMap sums;
    sums.fill([&](Square at) { return map.row_at(at - step) + map.row_at(at) + map.row_at(at + step); });
    return sums;
}

// For each cell, the highest value among those of its neighbours that are in `cells`.
ByteMap highest_neighbour(const ByteMap& map, const Bitboard& cells) {
    ByteMap kept;
    ByteMap highest;
    kept.fill([&](Square at) { return map.row_at(at) & spread_bits(cells.row(at / kRowLength)); });
    highest.fill([&](Square at) {
        Bytes most{};
        for (const int step : kSteps) most = lane_max(most, kept.row_at(at + step));
        return most;
    });
    return highest;
}

}  // namespace

Survey::Survey(const State& state) {
    stake_level.fill([&](Square at) { return level<1, 2, 4, 7, 13, 25>(state.stake.row_at(at)); });
    for (const int side : {0, 1}) {
        const Bitboard& organs = state.organs_of(side);
        distance[side] = distance_field<5>(organs, state.open_to(side));
        lines[side] = spore_lines(state, organs);
        stake_near[side] = highest_neighbour(stake_level, organs);
    }
    room.add(state.free, 1);
    for (int i = 0; i < 2; ++i) room = blurred(blurred(room, kRowLength), 1);
}

PolicyView::PolicyView(const State& state, const Survey& survey, int player)
    : state_(state),
      survey_(survey),
      player_(player),
      own_(state.players[player]),
      enemy_(state.players[1 - player]),
      own_distance_(survey.distance[player]),
      enemy_distance_(survey.distance[1 - player]),
      open_(state.open_to(player)),
      moves_(state, player),
      next_strike_(highest_neighbour(survey.stake_near[1 - player], open_)),
      contested_(around(enemy_.organs) & state.open_to(1 - player)) {
    map_ground();
    map_sources();
    map_leaps();
}

// Each cell's Ground and Marks.
void PolicyView::map_ground() {
    marks_.fill([&](Square at) { return level<2, 3, 4, 5, 7, 11, kNever>(enemy_distance_.row_at(at)); });
    ground_.fill([&](Square at) {
        constexpr int kNearnesses = 8;
        const Bytes nearness = int{kOpen} + marks_.row_at(at) + kNearnesses * level<2, 3>(own_distance_.row_at(at));
        return (nearness & spread_bits(open_.row(at / kRowLength))) + survey_.stake_level.row_at(at);
    });
    ground_.add(own_.organs, kOwnOrgan);
    ground_.add(enemy_.organs, kEnemyOrgan);
    ground_.add(enemy_.organs & state_.all(OrganType::Tentacle), kStakes);
    ground_.add(state_.free - open_, kClosed);
    ground_.add((state_.free - open_) & own_.guarded, 1);
    marks_.add(own_.guarded, kGuarded);
    marks_.add(survey_.lines[player_], kOwnLine);
    marks_.add(survey_.lines[1 - player_], kEnemyLine);
}

void PolicyView::map_sources() {
    const auto& incomes = own_.income.amounts;
    const int least_income = *std::min_element(incomes.begin(), incomes.end());
    Bitboard wanted;
    for (int protein = 0; protein < 4; ++protein) {
        const Bitboard unused = state_.sources[protein] - own_.harvested;
        constexpr int kSupplies = 4;
        constexpr int kReapers = 3;  // nobody, this player, or only the enemy
        source_.add(state_.sources[protein], 1 + kReapers * (kSupplies * protein + supply_level(own_, protein)));
        landing_.add(around(around(unused) & open_), 1 << protein);
        if (incomes[protein] == least_income) wanted |= unused;
    }
    // Of the three kinds for each protein and supply, the first is harvested by nobody.
    source_.add(own_.harvested, 1);
    source_.add(enemy_.harvested - own_.harvested, 2);
    wanted_distance_ = distance_field<3>(wanted, open_);
}

void PolicyView::map_leaps() {
    Bytes nearest = Bytes{} + kNever;
    Bytes owned{};
    SignedBytes lead{};
    landing_.fill([&](Square at) {
        const Bytes own = own_distance_.row_at(at);
        const Bytes enemy = enemy_distance_.row_at(at);
        nearest = lane_min(nearest, enemy | Bytes(own != 1));
        owned -= Bytes((own < enemy) & (own != 0));
        lead += SignedBytes(enemy < own) - SignedBytes(own < enemy);
        const auto invades = Bytes((enemy > 2) & (enemy < own + 2));
        // A spore is worth more the more turns of growing it saves.
        return landing_.row_at(at) | (Bytes(own >= 4) & kFar) | (Bytes(own >= 7) & kFarther) |
               (Bytes(own >= 11) & kFarthest) | (invades & kInvades);
    });
    for (int x = 0; x < kRowLength; ++x) {
        front_distance_ = std::min<int>(front_distance_, nearest[x]);
        territory_ += owned[x];
        final_lead_ += lead[x];
    }
}

PlayerRows PolicyView::player_rows() const {
    // The organisms that can grow within two steps of the other player.
    const auto fighters = [&](int side) {
        const Bitboard near = expand(around(state_.organs_of(1 - side)) & state_.free, state_.free);
        return up_to(3, state_.organisms_among(side, around(near)));
    };
    const int eighths_to_fill_a_turn = 8 * territory_ / std::max(state_.turns_left(), 1);
    PlayerRows rows{
        kEnemyMeansRows + whether(enemy_.can_pay(OrganType::Basic)) * whether(enemy_.can_pay(OrganType::Root)) *
                              level<1, 2, 5>(tentacles_from(enemy_.stock)),
        kOrganismCountRows + level<2, 3, 5, 8>(own_.organisms()) * level<2, 3, 5, 8>(enemy_.organisms()),
        kTurnRows + level<2, 5, 10, 18, 30, 55, 80, 92, 98>(state_.turns_played),
        kHurryRows + level<1, 2, 4, 8, 16>(eighths_to_fill_a_turn),
        kLeadRows + level<-20, -8, -3, 0, 1, 4, 9, 21>(own_.organ_count - enemy_.organ_count),
        kFinalLeadRows + level<-30, -12, -4, 0, 5, 13, 31>(final_lead_) * level<2, 4, kNever>(front_distance_),
        kFightersRows + fighters(player_) * fighters(1 - player_)};
    auto* next = rows.end();
    for (int protein = 0; protein < 4; ++protein) {
        *--next = kStockRows + Level{protein} * level<1, 2, 3, 4, 6, 10, 20>(own_.stock.amounts[protein]);
        *--next = kIncomeRows + Level{protein} * up_to(3, own_.income.amounts[protein]);
    }
    return rows;
}

int PolicyView::organism_row(int slot) const {
    return kOrganismRows + organism_kind(state_, state_.organism(player_, slot), survey_.lines[player_], contested_);
}

TargetRows PolicyView::target_rows(std::size_t target) const {
    const int own = own_distance_[target];
    const int enemy = enemy_distance_[target];
    const auto& stakes = survey_.stake_near;
    TargetRows rows{kTargetRows + marks_[target],
                    kTargetSourceRows + source_[target],
                    kDefendsRows + stake_at(stakes[player_], target) * up_to(2, enemy - 1),
                    kAttacksRows + stake_at(stakes[1 - player_], target) * whether((marks_[target] & kGuarded) != 0),
                    kAttacksNextRows + stake_at(next_strike_, target) * whether(own > 1) * whether(enemy > 2),
                    kHarvestNextRows + landing_[target] % kFar,
                    kWantedSourceRows + wanted_distance_[target],
                    kLeapRows + up_to(7, own / 2) * level<-2, 1, 4>(enemy - own),
                    kAdvanceRows + up_to(5, enemy - front_distance_) * level<4, 9, kNever>(front_distance_),
                    kRoomRows + survey_.room[target] / 6};
    auto* next = rows.end();
    for (const int step : kSteps) {
        *--next = kNeighbourRows + ground_[target + step];
        *--next = kNeighbourSourceRows + source_[target + step];
    }
    for (const int step : kCorners) *--next = kDiagonalRows + ground_[target + step];
    return rows;
}

Rows<4> PolicyView::organ_rows(std::size_t target, int option) const {
    const OrganType type = type_of(option);
    const int step = kSteps[option % 4];
    if (type == OrganType::Basic || type == OrganType::Root) return {kTypeRows + int(type), kNoRow, kNoRow, kNoRow};
    if (type == OrganType::Sporer) return sporer_rows(target, step);
    const std::size_t faced = target + step;
    const int is_tentacle = int(type == OrganType::Tentacle);
    return {kTypeRows + int(type), kFacedRows + is_tentacle * kGrounds + ground_[faced],
            kFacedSourceRows + is_tentacle * kSources + source_[faced],
            kFacedStakesRows +
                stake_at(survey_.stake_near[player_], faced) * stake_at(survey_.stake_near[1 - player_], faced)};
}

Rows<4> PolicyView::sporer_rows(std::size_t target, std::ptrdiff_t step) const {
    int length = 0;
    int landings = 0;
    for (std::size_t cell = target + step; moves_.is_clear(cell); cell += step) {
        landings |= landing_[cell];
        ++length;
    }
    return {kTypeRows + int(OrganType::Sporer), kLineLengthRows + up_to(11, length), kLineHarvestRows + landings % kFar,
            kLineLeapRows + landings / kFar};
}

}  // namespace petri
