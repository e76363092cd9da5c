#include "bot/search/endgame.h"

#include <algorithm>

#include "bot/model/moves.h"
#include "bot/model/territory.h"
#include "bot/search/filling.h"

namespace petri {
namespace {

constexpr float kWon = 0.83F;
constexpr float kValueNoise = 0.01F;
constexpr int kTurnsForLastMeals = 15;

}  // namespace

// The network is slow to see harm in a game that looks won, so the harvests and a few tentacles are kept for a fight.
JointAction with_safe_filling(const State& state, int side, const JointAction& searched, const ValueNetwork& network) {
    const auto value_after = [&](const JointAction& joint) {
        State next = state;
        next.play(joint);
        return sign_of(side) * network.evaluate(next);
    };
    const float least = std::max(value_after(searched) - kValueNoise, kWon);
    const Bitboard spared = state.turns_left() > kTurnsForLastMeals ? state.players[side].harvested : Bitboard();
    JointAction filled;
    for (const Action& action : searched) {
        if (action.player != side || !spared.has(action.target)) filled.add(action);
    }
    if (value_after(filled) < least) filled = searched;

    const int searched_actions = filled.size;
    const auto reach = Territory(state).reach;
    const Bitboard safe = reach[side].ever - reach[1 - side].in_two;
    filled = Filling{safe - spared, state.turns_left() / 8}.added_to(filled, state, side);
    while (filled.size > searched_actions && value_after(filled) < least) --filled.size;
    for (int added = searched_actions; added < filled.size; ++added)
        filled.actions[added].parent = ParentChooser().parent_for(state, filled.actions[added]);
    return filled.of(side);
}

}  // namespace petri
