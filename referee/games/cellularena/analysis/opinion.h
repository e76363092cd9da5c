#pragma once

// What an analyst thinks of one position, for one seat. Values are that seat's: 1 is won, and -1 lost.

#include <array>
#include <optional>
#include <vector>

#include "referee/games/cellularena/replay/move.h"
#include "referee/record/frame.h"

namespace petri {

// How the analyst expects the game to go on: for each turn, both seats' moves.
using ExpectedLine = std::vector<std::array<Move, 2>>;

struct MoveValue {
    Move commands;
    double value = 0;                     // against the replies that could be expected
    std::optional<double> against_reply;  // against the one that was played
    ExpectedLine line;
    std::vector<double> outcomes;  // against each of the likely replies
};

struct LikelyReply {
    Move commands;
    double share = 0;
};

struct Opinion {
    struct Candidate {
        WrittenCommand command;
        int visits = 0;
        double share = 0;  // of the search's favour
        double value = 0;
    };
    struct Organism {
        int root_id = 0;
        std::vector<Candidate> candidates;  // the most favoured first
    };

    std::optional<double> value;
    Move best;
    std::vector<Mark> marks;

    // Only an Engine gives the rest.
    ExpectedLine line;
    std::vector<Organism> organisms;
    std::vector<MoveValue> moves;      // if it was asked about any: the best, and then each of those
    std::vector<LikelyReply> replies;  // that they were valued against
};

}  // namespace petri
