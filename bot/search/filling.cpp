#include "bot/search/filling.h"

#include "bot/model/moves.h"
#include "bot/model/territory.h"

namespace petri {
namespace {

constexpr int kLongestErrand = 30;

// `cells`, or those of them that are preferred if there are any.
Bitboard narrowed(const Bitboard& cells, const Bitboard& preferred) {
    return (cells & preferred).any() ? cells & preferred : cells;
}

// One turn of a filling. It never goes by the order of the slots, which changes between turns: a plan must play the
// same when it is resumed.
struct Filler {
    JointAction& joint;
    const State& state;
    int side;
    unsigned luck;
    Bitboard cells;  // still to be had
    Player own = state.players[side];
    Bitboard idle = own.organs;
    Bitboard wild = (state.all_sources() & cells) - own.harvested;  // sources
    Bitboard spared{};

    void account_for(const Action& action) {
        own.stock -= cost_of(action.type);
        idle -= state.in_slot[action.slot];
        cells.remove(action.target);
        if (action.type == OrganType::Harvester) wild.remove(action.target + step_of(action.facing));
    }

    // Luck ranks the cells, and the low bits of a rank tell its cell.
    Square lucky_cell(const Bitboard& among) const {
        unsigned best = 0;
        among.for_each([&](Square cell) { best = std::max(best, (cell * luck & -kSquares) | cell); });
        return best % kSquares;
    }

    // An idle organism grows on one of `targets`. A BASIC becomes a harvester if it can face one of `crops`, and a
    // sporer faces its longest line.
    void grow_on(const Bitboard& targets, const Bitboard& crops, OrganType type = OrganType::Basic) {
        Action action = wait_of(side, 0);
        action.target = lucky_cell(targets);
        action.type = own.can_pay(type) ? type : cheapest_filler(own);
        int longest = 0;
        for (int way = 0; way < 4; ++way) {
            const Square beside = action.target + kSteps[way];
            Square end = beside;
            int length = 0;
            for (; type != OrganType::Basic && state.free.has(end); end += kSteps[way]) ++length;
            const bool harvests = crops.has(beside) && own.can_pay(OrganType::Harvester);
            if (harvests) action.type = OrganType::Harvester;
            if (harvests || length > longest) action.facing = kDirections[way];
            longest = std::max(longest, length);

            const Bitboard aimed_here = idle & state.all(OrganType::Sporer) & state.facing[way ^ 2];
            if (type == OrganType::Root ? aimed_here.has(end) : idle.has(beside))
                action.parent = type == OrganType::Root ? end : beside;
        }
        while (!state.in_slot[action.slot].has(action.parent)) ++action.slot;
        if (own.can_pay(action.type)) {
            account_for(action);
            joint.add(action);
        } else {
            idle = {};
        }
    }

    // One step towards the nearest of `goals`, or onto it. Returns whether any can be reached.
    bool head_for(Bitboard goals, const Bitboard& crops) {
        for (int steps = 0; steps < kLongestErrand && goals.any(); ++steps, goals = expand(goals, cells - spared)) {
            if (!(goals & around(idle)).any()) continue;
            grow_on(narrowed(goals & around(idle), cells - state.all_sources()), crops);
            return true;
        }
        return false;
    }

    // Each organism keeps its harvests until it has no more turns than cells.
    void spare_harvests(int turns) {
        spared = own.harvested;
        if (turns > cells.count()) return;
        for (const int slot : own.slots()) {
            const Bitboard room = expand(state.organism(side, slot), cells, turns) & cells;
            if (room.count() >= turns) spared -= room;
        }
    }
};

}  // namespace

JointAction Filling::added_to(JointAction joint, const State& state, int side) const {
    Filler filler{joint, state, side, luck, cells & state.free};
    Player& own = filler.own;
    for (const Action& action : joint.of(side)) filler.account_for(action);
    for (const Protein kept : {Protein::B, Protein::C}) own.stock[kept] -= std::min(own.stock[kept], spare_tentacles);
    filler.spare_harvests(std::max(state.turns_left() + patience, 1));

    for (const Errand& errand : errands) {
        Bitboard source;
        source.add(errand.source);
        source &= errand.eats ? filler.cells : filler.wild;
        if (state.turns_played < errand.from_turn) continue;
        const bool has_set_out = errand.eats ? filler.head_for(source, {})
                                             : filler.head_for(around(source) & (filler.cells - filler.spared), source);
        if (has_set_out && errand.alone) return joint;
    }
    filler.cells -= filler.spared;
    const Bitboard plain = filler.cells - state.all_sources();
    for (Bitboard targets; (targets = around(filler.idle) & filler.cells).any();) {
        targets = narrowed(targets, plain);
        const Bitboard crops = harvests ? filler.wild : Bitboard();
        if (state.turns_played < spores_until && own.can_pay(OrganType::Root) &&
            own.organisms() + joint.size < kSlots) {
            const Bitboard landings = spore_lines(state, filler.idle) & filler.cells;
            if (landings.any()) {
                filler.grow_on(narrowed(narrowed(landings, plain), landings - around(own.organs)), {}, OrganType::Root);
            } else {
                filler.grow_on(targets, {}, OrganType::Sporer);
            }
        } else if (!filler.head_for(around(crops) & plain & filler.cells, crops)) {
            if (state.turns_played < saves_until && !own.can_pay(OrganType::Basic)) break;
            filler.grow_on(targets, {});
        }
    }
    return joint;
}

}  // namespace petri
