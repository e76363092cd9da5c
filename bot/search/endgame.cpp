#include "bot/search/endgame.h"

#include <algorithm>

#include "bot/model/territory.h"
#include "bot/search/filling.h"

namespace petri {
namespace {

constexpr float kWon = 0.83F;
constexpr float kValueNoise = 0.01F;
constexpr double kWorthOfAProtein = 1e-7;  // far below an organ's
constexpr int kTurnsForLastMeals = 15;

// `joint`, but for the actions of `side` on `cells`.
JointAction without(const JointAction& joint, int side, const Bitboard& cells) {
    JointAction kept;
    for (const Action& action : joint) {
        if (action.player != side || !cells.has(action.target)) kept.add(action);
    }
    return kept;
}

// Tries first moves, playing on to the end by the filling rule, and takes the earliest of the best.
JointAction best_when_sealed(const State& start, int side, const JointAction& searched) {
    const Territory territory(start);
    const Filling eager{territory.reach[side].ever, false};
    const Filling patient{eager.cells};
    const Filling hoarding{eager.cells, true, 0, true};
    const Filling enemy{territory.reach[1 - side].ever};
    JointAction best;
    double best_value = -2;
    const auto consider = [&](const JointAction& first, const Filling& later) {
        State state = start;
        for (JointAction joint = first;; later.add_to(joint = {}, state, side)) {
            enemy.add_to(joint, state, 1 - side);
            state.play(joint);
            if (state.is_over()) break;
        }
        const int stock_lead = state.players[0].stock.total() - state.players[1].stock.total();
        const double value = sign_of(side) * (final_value(state) + kWorthOfAProtein * stock_lead);
        if (value > best_value) best = first;
        best_value = std::max(best_value, value);
    };
    for (const Filling& filling : {eager, patient, hoarding}) {
        JointAction first;
        filling.add_to(first, start, side);
        consider(first, filling);
    }
    consider(searched, patient);
    consider(searched, hoarding);
    // Several organisms can eat at once, so a harvest may have time to yield again for the tie-break.
    for (const Action& action : JointAction(best)) {
        Bitboard meal;
        meal.add(action.target);
        if (start.players[side].harvested.has(action.target)) consider(without(best, side, meal), patient);
    }
    return best;
}

// Idle organisms fill cells far from the enemy, if the game stays won and the network sees no harm in it. It is slow to
// see harm in a game that looks won, so the harvests and a few tentacles are kept for a fight.
JointAction with_safe_filling(const State& state, int side, const JointAction& searched, const ValueNetwork& network) {
    const auto value_after = [&](const JointAction& joint) {
        State next = state;
        next.play(joint);
        return sign_of(side) * network.evaluate(next);
    };
    const float least = std::max(value_after(searched) - kValueNoise, kWon);
    const Bitboard spared = state.turns_left() > kTurnsForLastMeals ? state.players[side].harvested : Bitboard();
    JointAction filled = without(searched, side, spared);
    if (value_after(filled) < least) filled = searched;

    const int searched_actions = filled.size;
    const Territory territory(state);
    const Bitboard safe = territory.reach[side].ever - territory.reach[1 - side].in_two;
    Filling{safe - spared, true, state.turns_left() / 8}.add_to(filled, state, side);
    while (filled.size > searched_actions && value_after(filled) < least) --filled.size;
    return filled.of(side);
}

}  // namespace

bool is_sealed(const State& state) {
    const Territory territory(state);
    for (const int side : {0, 1}) {
        const Bitboard& own = territory.reach[side].ever;
        const Bitboard lines = lines_from({own, own, own, own}, state.free) | territory.reach[side].lines;
        const Bitboard in_range = own | around(own) | (lines & state.open_to(side));
        if ((in_range & (state.players[1 - side].organs | territory.reach[1 - side].ever)).any()) return false;
    }
    return true;
}

JointAction with_endgame(const State& state, int side, const JointAction& searched, const ValueNetwork& network) {
    return is_sealed(state) ? best_when_sealed(state, side, searched.of(side))
                            : with_safe_filling(state, side, searched, network);
}

}  // namespace petri
