#pragma once

#include <array>
#include <optional>
#include <vector>

#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/games/cellularena/replay/rerun.h"

namespace petri {

constexpr double kSmallestSwing = 0.125;

// An analyst's opinion of a game. Values run from 1, won for player 0, to -1, won for player 1.
struct Analysis {
    struct Turn {
        int number = 0;
        std::optional<double> value;      // of the position after the turn
        std::array<Opinion, 2> opinions;  // each seat's, of what to play on the turn
    };
    struct Swing {
        int turn = 0;
        double before = 0;
        double after = 0;
        std::optional<WhatIf> cause;  // the loser's move beside the best, if the analyst can weigh moves

        int gainer() const { return after > before ? 0 : 1; }
    };

    std::vector<Turn> turns;    // one for each frame, so the first is the start
    std::vector<Swing> swings;  // the few largest, in the order played

    bool has_values() const;
};

// Throws Error if the engine fails.
Analysis analyse(const Playback& playback, Engine& engine);

// From what any bot answered and wrote to stderr, when it was fed each seat's input.
Analysis analyse(const Playback& playback, const std::vector<Rerun>& reruns);

}  // namespace petri
