#pragma once

// One seat's move on one turn, beside the best and beside another that the user has in mind.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/replay/playback.h"

namespace petri {

// Players move at once. A mistake is worse than the best move against the replies that could be expected; a wrong guess
// is not, but it fared badly against the reply that came.
enum class Soundness : std::uint8_t { Sound, WrongGuess, Mistake };

constexpr double kSmallestMistake = 0.1;
constexpr double kLargestCost = 2;  // from a value of 1 to one of -1
constexpr int kTurnsOfALine = 4;
constexpr int kThoroughEvaluations = 8000;

struct WeighedMove : MoveValue {
    std::vector<std::string> skipped;  // for each command, why it is skipped, or ""
    std::string forfeit;               // completes "the bot ...", if this answer put it out
    Soundness soundness = Soundness::Sound;
};

struct WhatIf {
    int turn = 0;  // on which the moves are played
    int seat = 0;
    WeighedMove best;                   // the analyst's own, unless one of the others proves better
    std::optional<WeighedMove> played;  // none if the log stops before the turn
    std::optional<WeighedMove> tried;
};

// Throws Error if the engine fails.
WhatIf weigh_moves(Engine& engine, const Playback& playback, int turn, int seat, const std::optional<Move>& tried = {},
                   Effort effort = {.line_turns = kTurnsOfALine});

// How much less `move` is surely worth than `better`, by a search that is stronger than the usual analyst's.
// The answer is kept in the user's cache.
double cost_beside(const Position& position, int seat, const Move& move, const Move& better);

}  // namespace petri
