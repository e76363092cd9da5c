#include "bot/model/moves.h"

#include <algorithm>

#include "bot/model/territory.h"

namespace petri {
namespace {

constexpr int kPlentyOfA = 6;

// The cells that `side` can grow on within `turns`.
Bitboard within(const State& state, int side, int turns) {
    const Bitboard open = state.open_to(side);
    return expand(around(state.organs_of(side)) & open, open, turns - 1);
}

Square sporer_for(const State& state, const Action& spore) {
    const Bitboard sporers = state.organism(spore.player, spore.slot) & state.all(OrganType::Sporer);
    for (int way = 0; way < 4; ++way) {
        Square origin = spore.target;
        while (state.free.has(origin)) origin -= kSteps[way];
        if (sporers.has(origin) && state.facing[way].has(origin)) return origin;
    }
    return 0;
}

}  // namespace

OrganType cheapest_filler(const Player& player) {
    const auto plenty = [&](Protein protein) {
        return player.stock[protein] == 0 ? 0 : player.stock[protein] + 3 * player.income[protein];
    };
    if (plenty(Protein::C) <= std::min(plenty(Protein::B), plenty(Protein::D))) return OrganType::Sporer;
    return plenty(Protein::B) < plenty(Protein::D) ? OrganType::Harvester : OrganType::Tentacle;
}

MoveGenerator::MoveGenerator(const State& state, int player) : state_(state), player_(player) {
    const Player& own = state.players[player];
    const Player& enemy = state.players[1 - player];
    uses_.add(state.all_sources() - own.harvested, kHarvest);
    clear_.add(state.free, 1);
    uses_.add(enemy.organs | within(state, 1 - player, 4) | (spore_lines(state, enemy.organs) - own.guarded), kGuard);
    for (const OrganType type : kOrganTypes) {
        if (own.can_pay(type)) payable_ |= 15U << option_of(type);
    }
    if (own.stock[Protein::A] < kPlentyOfA) filler_ = 1U << option_of(cheapest_filler(own));
}

Bitboard MoveGenerator::growth_targets(int slot) const {
    if (payable_ == 0) return {};
    return around(state_.organism(player_, slot)) & state_.open_to(player_);
}

Bitboard MoveGenerator::spore_targets(int slot) const {
    const Player& own = state_.players[player_];
    if (!own.can_pay(OrganType::Root) || own.organisms() == kSlots) return {};
    return spore_lines(state_, state_.organism(player_, slot)) & state_.open_to(player_);
}

ParentChooser::ParentChooser(const State& state) {
    for (const int side : {0, 1}) {
        exposed_now_ |= around(within(state, 1 - side, 1)) & state.organs_of(side);
        exposed_soon_ |= around(within(state, 1 - side, 3)) & state.organs_of(side);
    }
}

int ParentChooser::risk_of_line(const State& state, Square organ) const {
    int risk = 0;
    for (; organ != 0; organ = state.parent_of(organ)) {
        risk += 1 + 6 * int(exposed_soon_.has(organ)) + 24 * int(exposed_now_.has(organ));
    }
    return risk;
}

Square ParentChooser::parent_for(const State& state, const Action& action) const {
    if (action.type == OrganType::Root) return sporer_for(state, action);
    const Bitboard body = state.organism(action.player, action.slot);
    Square best = 0;
    for (const int step : kSteps) {
        const Square organ = action.target + step;
        if (body.has(organ) && (best == 0 || risk_of_line(state, organ) < risk_of_line(state, best))) best = organ;
    }
    return best;
}

}  // namespace petri
