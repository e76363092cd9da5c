#pragma once

#include "bot/model/state.h"
#include "shared/game/command.h"

namespace petri {

// The protocol's form of an action that has its parent, on the board that its state was made from.
inline Command command_for(const Board& board, const Action& action) {
    const int parent_id = board[coord_of(action.parent)].organ.id;
    if (action.type == OrganType::Root) return {Verb::Spore, parent_id, coord_of(action.target), action.type};
    return {Verb::Grow, parent_id, coord_of(action.target), action.type, action.facing};
}

}  // namespace petri
