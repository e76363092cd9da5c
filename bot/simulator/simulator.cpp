#include "bot/simulator/simulator.h"

#include <algorithm>
#include <stdexcept>

#include "bot/model/moves.h"
#include "bot/model/territory.h"
#include "bot/search/commands.h"
#include "shared/protocol/command_writer.h"

namespace petri::sim {
namespace {

petri::Action in_models_terms(const Action& action, int player, int slot) {
    petri::Action made = wait_of(player, slot);
    made.target = std::int16_t(square_of(action.target));
    made.parent = std::int16_t(square_of(action.parent));
    made.type = action.type;
    made.facing = action.type == OrganType::Root ? Direction::North : action.facing;
    return made;
}

}  // namespace

State::State(const TurnInput& input) : model_(input.board, input.stocks, std::clamp(input.turn, 1, kLastTurn) - 1) {}

// The model leaves a gap in its slots where an organism has died.
int State::slot_of(int player, int organism) const {
    if (organism < 0 || organism >= organisms(player)) {
        throw std::out_of_range("there is no organism " + std::to_string(organism));
    }
    unsigned slots = model_.players[player].used_slots;
    for (; organism > 0; --organism) slots &= slots - 1;
    return __builtin_ctz(slots);
}

std::vector<Action> State::legal_actions(int player, int organism) const {
    std::vector<Action> actions;
    const Cells open = open_to(player);
    const Cells body(model_.organism(player, slot_of(player, organism)));
    const auto add = [&](const Action& action) {
        if (open.has(action.target) && stock(player).covers(cost_of(action.type))) actions.push_back(action);
    };
    for (const Coord parent : open.neighbours(body).list()) {
        for (const Direction way : kDirections) {
            const Coord target = neighbour(parent, way);
            add({parent, target, OrganType::Basic});
            for (const OrganType type : {OrganType::Harvester, OrganType::Tentacle, OrganType::Sporer}) {
                for (const Direction faced : kDirections) add({parent, target, type, faced});
            }
        }
    }
    for (const Coord sporer : (body & organs(player, OrganType::Sporer)).list()) {
        Cells alone;
        alone.add(sporer);
        for (const Coord target : Cells(petri::spore_lines(model_, alone.bits_)).list()) {
            add({sporer, target, OrganType::Root});
        }
    }
    return actions;
}

std::vector<Action> State::useful_actions(int player, int organism) const {
    const int slot = slot_of(player, organism);
    const MoveGenerator moves(model_, player);
    const ParentChooser parents(model_);
    std::vector<Action> actions;
    const auto add = [&](Square target, unsigned options) {
        for (; options != 0; options &= options - 1) {
            const int option = __builtin_ctz(options);
            Action action{{}, coord_of(target), type_of(option), kDirections[option % 4]};
            action.parent = coord_of(parents.parent_for(model_, in_models_terms(action, player, slot)));
            actions.push_back(action);
        }
    };
    moves.growth_targets(slot).for_each([&](Square target) { add(target, moves.options_at(target)); });
    moves.spore_targets(slot).for_each([&](Square target) { add(target, 1U << option_of(OrganType::Root)); });
    return actions;
}

bool State::is_in_reach(int player, const Action& action) const {
    if (!organs(player).has(action.parent) || !open_to(player).has(action.target)) return false;
    if (action.type != OrganType::Root) return manhattan(action.parent, action.target) == 1;
    Cells sporer;
    sporer.add(action.parent);
    return petri::spore_lines(model_, sporer.bits_).has(square_of(action.target));
}

// The model trusts its actions, so this does the referee's judging.
void State::accept(int player, const Move& move, JointAction& joint) const {
    Stock left = stock(player);
    unsigned idle = model_.players[player].used_slots;
    for (const Action& action : move) {
        if (!left.covers(cost_of(action.type)) || !is_in_reach(player, action)) continue;
        int slot = 0;
        while (!model_.in_slot[slot].has(square_of(action.parent))) ++slot;
        if ((idle >> slot & 1) == 0) continue;
        idle -= 1U << slot;
        left -= cost_of(action.type);
        joint.add(in_models_terms(action, player, slot));
    }
}

void State::play(const Move& mine, const Move& theirs) {
    JointAction joint;
    accept(kMe, mine, joint);
    accept(kEnemy, theirs, joint);
    model_.play(joint);
}

Cells State::spore_lines(int player) const { return Cells(petri::spore_lines(model_, model_.players[player].organs)); }

Cells State::subtrees(const Cells& tops) const {
    const Bitboard all = model_.players[0].organs | model_.players[1].organs;
    Bitboard found = tops.bits_ & all;
    for (Bitboard parents = found; parents.any(); found |= parents) {
        Bitboard children;
        (around(parents) & all).for_each([&](Square organ) {
            if (parents.has(model_.parent_of(organ))) children.add(organ);
        });
        parents = children - found;
    }
    return Cells(found);
}

std::string answer_text(const TurnInput& input, const Move& move) {
    JointAction accepted;
    State(input).accept(kMe, move, accepted);
    std::vector<Command> commands;
    for (const petri::Action& action : accepted) commands.push_back(command_for(input.board, action));
    commands.resize(input.organisms);
    std::string text;
    for (const Command& command : commands) text += to_text(command) + '\n';
    return text;
}

}  // namespace petri::sim
