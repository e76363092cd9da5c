#pragma once

// What the analysis mode is asked, and what it answers: plain data. Values are the reader's, from -1 to 1.

#include <array>
#include <optional>
#include <vector>

#include "shared/game/command.h"
#include "shared/protocol/input.h"

namespace petri::engine {

// All that a player does on a turn. Organisms without a command wait.
using Move = std::vector<Command>;

struct Query {
    TurnInput input;
    int evaluations = 0;        // for each search; 0 keeps to the settings
    int line_turns = 1;         // the length of each expected line
    std::vector<Move> moves;    // of the reader's, to be valued beside the best
    std::optional<Move> reply;  // what the enemy played, to value them against as well
};

// A new organ, told by cells, since its parent may have no id yet. A ROOT is a spore.
struct Step {
    Coord from;
    Coord to;
    OrganType type = OrganType::Basic;
    Direction facing = Direction::North;
};

// For each turn, the steps of each owner.
using Line = std::vector<std::array<std::vector<Step>, 2>>;

struct Candidate {
    std::optional<Step> step;  // none is WAIT
    int visits = 0;
    float share = 0;  // of the search's favour
    float value = 0;
};

struct Organism {
    Coord root;
    std::vector<Candidate> candidates;  // the most favoured first
};

struct LikelyReply {
    Move move;
    float share = 0;
};

struct MoveValue {
    Move move;
    std::vector<float> outcomes;         // against each likely reply
    float value = 0;                     // their mean, by the replies' shares
    std::optional<float> against_reply;  // with hindsight
    Line line;
};

struct Opinion {
    float value = 0;
    int evaluations = 0;
    Move best;
    Line line;
    std::vector<Organism> organisms;   // those of the reader's that can do more than wait
    std::vector<MoveValue> moves;      // if any was asked about: the best, and then each of them
    std::vector<LikelyReply> replies;  // that they were valued against
};

class Analyst {
public:
    virtual ~Analyst() = default;

    // The answer does not depend on earlier queries. Throws std::runtime_error if a move cannot be played as it is.
    virtual Opinion analyse(const Query& query) = 0;
};

inline Command command_for(const Board& board, const Step& step) {
    const int id = board[step.from].organ.id;
    return step.type == OrganType::Root ? Command::spore(id, step.to)
                                        : Command::grow(id, step.to, step.type, step.facing);
}

}  // namespace petri::engine
