#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "referee/record/frame.h"
#include "referee/replay/rerun.h"

namespace petri {

// An analyst's opinion of a game. Values run from 1, won for player 0, to -1, won for player 1.
struct Analysis {
    struct Turn {
        int number = 0;
        std::optional<double> value;                     // of the position after the turn
        std::array<std::vector<std::string>, 2> advice;  // what it would have played on the turn
        std::vector<Mark> marks;
    };
    struct Swing {
        int turn = 0;
        double before = 0;
        double after = 0;

        int gainer() const { return after > before ? 0 : 1; }
    };

    std::vector<Turn> turns;    // one for each frame, so the first is the start
    std::vector<Swing> swings;  // the few largest, in the order played
};

// `reruns` holds the analyst's answers from each seat.
Analysis analyse(const Playback& playback, const std::vector<Rerun>& reruns);

void add_analysis(Film& film, const Analysis& analysis);

std::string analysis_in_words(const Analysis& analysis, const Playback& playback);

}  // namespace petri
