#pragma once

#include "bot/model/state.h"
#include "bot/workbench/opinion.h"

namespace petri::engine {

// `owner`'s move as the model's actions, in the `state` that was made from `board`. The model knows only exact moves,
// so this throws std::runtime_error for a distant target, or a command that the referee would skip.
JointAction actions_of(const Move& move, int owner, const Board& board, const State& state);

}  // namespace petri::engine
