#include "bot/search/endgame.h"

#include "bot/model/moves.h"
#include "bot/model/territory.h"

namespace petri {
namespace {

constexpr float kWon = 0.83F;
constexpr float kValueNoise = 0.01F;

// Adds an action on `cells` for each organism that has none in `joint`. The sources that it harvests go last, and
// if it is `patient`, or still needs their yield, only when time runs out.
void fill(const State& state, int side, Bitboard cells, bool patient, JointAction& joint) {
    Player own = state.players[side];
    Stock supply = own.stock;
    cells &= state.free;
    const auto sources = count_in_each(cells, state.sources);
    for (int i = 0; i < 4; ++i) supply.amounts[i] += kAbsorbedProteins * sources[i];
    const bool is_short = payable_organs(supply) <= cells.count();
    if ((patient || is_short) && state.turns_left() > cells.count()) cells -= own.harvested;
    for (const Action& action : joint) {
        if (action.player != side) continue;
        own.stock -= cost_of(action.type);
        own.used_slots &= ~(1U << action.slot);
        cells.remove(action.target);
    }
    const Bitboard unused = state.all_sources() - own.harvested;
    for (unsigned slots = own.used_slots; slots != 0; slots &= slots - 1) {
        Action action = wait_of(side, __builtin_ctz(slots));
        const Bitboard targets = around(state.organism(side, action.slot)) & cells;
        const Bitboard plain = targets - state.all_sources();
        const bool invests = is_short && own.can_pay(OrganType::Harvester) && (plain & around(unused)).any();
        // From the last resort to the first choice.
        for (const Bitboard& choice : {targets, plain, invests ? plain & around(unused) : targets & unused}) {
            choice.for_each([&](Square cell) { action.target = cell; });
        }
        action.type = invests                         ? OrganType::Harvester
                      : own.can_pay(OrganType::Basic) ? OrganType::Basic
                                                      : cheapest_filler(own);
        if (action.waits() || !own.can_pay(action.type)) continue;
        for (const Direction way : kDirections) {
            if (unused.has(action.target + step_of(way))) action.facing = way;
        }
        action.parent = ParentChooser().parent_for(state, action);
        own.stock -= cost_of(action.type);
        cells.remove(action.target);
        joint.add(action);
    }
}

// Plays a sealed game to its end twice by the filling rule, eagerly and patiently, and once after the search's move.
JointAction best_filling(const State& start, int side, const JointAction& searched) {
    const Territory territory(start);
    JointAction best;
    float best_value = -2;
    for (const int plan : {0, 1, 2}) {
        JointAction first = searched;
        State state = start;
        for (int turn = 0; turn == 0 || !state.is_over(); ++turn) {
            JointAction joint;
            fill(state, side, territory.reach[side].ever, plan > 0, joint);
            if (turn == 0) plan == 2 ? joint = first : first = joint;
            fill(state, 1 - side, territory.reach[1 - side].ever, true, joint);
            state.play(joint);
        }
        const float value = sign_of(side) * final_value(state);
        if (value > best_value) best = first;
        best_value = std::max(best_value, value);
    }
    return best;
}

}  // namespace

bool is_sealed(const State& state) {
    const Territory territory(state);
    for (const int side : {0, 1}) {
        const Bitboard& own = territory.reach[side].ever;
        const Bitboard lines =
            lines_from({own, own, own, own}, state.free) | spore_lines(state, state.players[side].organs);
        const Bitboard in_range = own | around(own) | (lines & state.open_to(side));
        if ((in_range & (state.players[1 - side].organs | territory.reach[1 - side].ever)).any()) return false;
    }
    return true;
}

JointAction finish(const State& state, int side, const JointAction& searched, const ValueNetwork& network) {
    if (is_sealed(state)) return best_filling(state, side, searched.of(side));

    // Idle organisms fill cells far from the enemy, if the game stays won and the network sees no harm in it.
    const auto value_after = [&](const JointAction& joint) {
        State next = state;
        next.play(joint);
        return sign_of(side) * network.evaluate(next);
    };
    const Territory territory(state);
    const float least = std::max(value_after(searched) - kValueNoise, kWon);
    JointAction filled = searched;
    fill(state, side, territory.reach[side].ever - territory.reach[1 - side].in_two, false, filled);
    while (filled.size > searched.size && value_after(filled) < least) --filled.size;
    return filled.of(side);
}

}  // namespace petri
