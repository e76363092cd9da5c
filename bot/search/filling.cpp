#include "bot/search/filling.h"

#include "bot/model/moves.h"

namespace petri {
namespace {

// Aims `action` at one of `targets`. A player that hoards, or is short of proteins, builds a harvester if it can.
void choose_organ(Action& action, const State& state, const Player& own, const Bitboard& targets, bool is_short,
                  bool hoards) {
    const Bitboard unused = state.all_sources() - own.harvested;
    const Bitboard plain = targets - state.all_sources();
    const bool invests = (is_short || hoards) && own.can_pay(OrganType::Harvester) && (plain & around(unused)).any();
    const Bitboard meals = hoards ? Bitboard() : targets & unused;
    // From the last resort to the first choice.
    for (const Bitboard& choice : {targets, plain, invests ? plain & around(unused) : meals}) {
        choice.for_each([&](Square cell) { action.target = cell; });
    }
    if (!own.can_pay(OrganType::Basic)) action.type = cheapest_filler(own);
    if (invests) action.type = OrganType::Harvester;
    for (const Direction way : kDirections) {
        if (!action.waits() && unused.has(action.target + step_of(way))) action.facing = way;
    }
}

}  // namespace

void Filling::add_to(JointAction& joint, const State& state, int side) const {
    Player own = state.players[side];
    Bitboard left = cells & state.free;
    Stock supply = own.stock;
    const auto sources = count_in_each(left, state.sources);
    for (int i = 0; i < 4; ++i) supply.amounts[i] += kAbsorbedProteins * sources[i];
    const bool is_short = payable_organs(supply) <= left.count();
    if ((patient || is_short) && state.turns_left() > left.count()) left -= own.harvested;

    const auto account_for = [&](const Action& action) {
        own.stock -= cost_of(action.type);
        own.used_slots &= ~(1U << action.slot);
        left.remove(action.target);
    };
    for (const Action& action : joint.of(side)) account_for(action);
    for (const Protein kept : {Protein::B, Protein::C}) own.stock[kept] -= std::min(own.stock[kept], spare_tentacles);
    for (unsigned slots = own.used_slots; slots != 0; slots &= slots - 1) {
        Action action = wait_of(side, __builtin_ctz(slots));
        choose_organ(action, state, own, around(state.organism(side, action.slot)) & left, is_short, hoards);
        if (action.waits() || !own.can_pay(action.type)) continue;
        action.parent = ParentChooser().parent_for(state, action);
        account_for(action);
        joint.add(action);
    }
}

}  // namespace petri
