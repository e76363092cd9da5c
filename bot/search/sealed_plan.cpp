#include "bot/search/sealed_plan.h"

#include <algorithm>

#include "bot/model/territory.h"

namespace petri {
namespace {

constexpr double kMostLateness = 1e5;

}  // namespace

bool is_sealed(const State& state) {
    const auto reach = Territory(state).reach;
    for (const int side : {0, 1}) {
        const Bitboard& own = reach[side].ever;
        const Bitboard lines = lines_from({own, own, own, own}, state.free) | reach[side].lines;
        const Bitboard in_range = own | around(own) | (lines & state.open_to(side));
        if ((in_range & (state.organs_of(1 - side) | reach[1 - side].ever)).any()) return false;
    }
    return true;
}

void SealedPlan::resume(const State& state, int side) {
    const auto reach = Territory(state).reach;
    state_ = state;
    side_ = side;
    best_.cells = reach[side].ever;
    sources_ = {0};  // which ends an errand
    (best_.cells & state.all_sources()).for_each([&](Square source) { sources_.push_back(source); });
    enemys_most_ = (state.organs_of(1 - side) | reach[1 - side].ever).count();
    worth_ = worth_of(best_);
}

void SealedPlan::try_a_change() {
    Filling changed = best_;
    do {
        change(changed);
    } while (random(3) != 0);
    if (const double worth = worth_of(changed); worth >= worth_) {
        worth_ = worth;
        best_ = changed;
    }
}

void SealedPlan::change(Filling& filling) {
    const int now = state_.turns_played;
    auto& errands = filling.errands;
    Errand& errand = errands[random(errands.size())];
    // Where a number is drawn below a random power of two, small ones are tried most and large ones still can be.
    switch (random(10)) {
        case 0: filling.spores_until = random(2) * (now + random(12)); break;
        case 1: filling.patience = random(1 << random(6)) - random(4); break;
        case 2: filling.harvests = !filling.harvests; break;
        case 3: filling.luck = random(1 << 30); break;
        case 4: std::swap(errand, errands[random(errands.size())]); break;
        case 5: filling.saves_until = random(kLastTurn); break;
        default:
            errand = {sources_[random(sources_.size())], 0, random(2) == 0, random(2) == 0};
            if (random(3) == 0) errand.from_turn = kLastTurn - 1 - random(1 << random(7));
    }
}

double SealedPlan::worth_of(const Filling& filling) const {
    State state = state_;
    const Player& own = state.players[side_];
    int lateness = 0;
    while (state.turns_left() > 0 && own.can_progress() && (filling.cells & state.free).any()) {
        const JointAction joint = filling.added_to({}, state, side_);
        lateness += joint.size * state.turns_played;
        state.play(joint);
    }
    // Proteins only break a tie, so a player that is surely ahead hurries instead.
    const int proteins = own.organ_count > enemys_most_ ? 0 : own.stock.total();
    return own.organ_count + kWorthOfAProtein * (proteins + 1 - lateness / kMostLateness);
}

int SealedPlan::random(int below) {
    random_state_ = random_state_ * 6364136223846793005 + 1;
    return (random_state_ >> 32) * below >> 32;
}

}  // namespace petri
