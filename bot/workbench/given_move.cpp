#include "bot/workbench/given_move.h"

#include <set>
#include <stdexcept>

#include "bot/model/territory.h"
#include "shared/protocol/command_writer.h"

namespace petri::engine {
namespace {

std::optional<Coord> cell_of_organ(const Board& board, int owner, int id) {
    for (const Coord cell : board.cells()) {
        if (board[cell].is_organ_of(owner) && board[cell].organ.id == id) return cell;
    }
    return std::nullopt;
}

Bitboard targets_for(const Command& command, Coord from, const State& state) {
    Bitboard parent;
    parent.add(square_of(from));
    if (command.verb == Verb::Spore) return spore_lines(state, parent);
    return command.type == OrganType::Root ? Bitboard() : around(parent);
}

}  // namespace

JointAction actions_of(const Move& move, int owner, const Board& board, const State& state) {
    JointAction joint;
    Stock stock = state.players[owner].stock;
    std::set<int> organisms;
    for (const Command& command : move) {
        if (command.verb == Verb::Wait) continue;
        const auto require = [&](bool holds, const char* cause) {
            if (!holds) throw std::runtime_error(to_text(command) + ": " + cause);
        };
        const std::optional<Coord> from = cell_of_organ(board, owner, command.organ_id);
        require(from.has_value(), "the player has no such organ");
        require(board.contains(command.target) &&
                    (targets_for(command, *from, state) & state.open_to(owner)).has(square_of(command.target)),
                "the organ cannot grow there on this turn");
        require(stock.covers(cost_of(command.type)), "the player cannot pay for it");
        require(organisms.insert(board[*from].organ.root_id).second, "its organism has acted already");
        require(joint.size < kSlots, "too many organisms grow at once for the move to be valued");
        stock -= cost_of(command.type);

        std::uint8_t slot = 0;
        while (!state.in_slot[slot].has(square_of(*from))) ++slot;
        joint.add({std::int16_t(square_of(command.target)), std::int16_t(square_of(*from)), command.type,
                   command.facing, std::uint8_t(owner), slot});
    }
    return joint;
}

}  // namespace petri::engine
