#pragma once

// The rules of Cellularena for a bot of your own: see docs/simulator.md. The public names of petri::sim stay
// compatible from release to release. The model behind them does not, so write `using namespace petri::sim`.

#include <cstring>
#include <string>
#include <vector>

#include "bot/model/state.h"
#include "bot/simulator/cells.h"
#include "shared/protocol/turn_input.h"

namespace petri::sim {

using petri::cost_of, petri::manhattan, petri::neighbour, petri::read_turn;
using petri::Direction, petri::OrganType, petri::Protein, petri::Stock, petri::TurnInput;
using petri::kDirections, petri::kEnemy, petri::kLastTurn, petri::kMe, petri::kOrganTypes, petri::kProteins;

// One organism's growth. A ROOT is a spore, and its parent is the sporer.
struct Action {
    Coord parent;
    Coord target;
    OrganType type = OrganType::Basic;
    Direction facing = Direction::North;
};

// All that a player does in a turn. An organism that has no action waits.
using Move = std::vector<Action>;

// A position. A `player` is kMe or kEnemy. To try a move, play it on a copy.
class State {
public:
    explicit State(const TurnInput& input);

    // On CodinGame the compiler's own copy would be dozens of calls, which only copy bytes too.
    State(const State& other) { *this = other; }
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
    State& operator=(const State& other) {
        std::memmove(static_cast<void*>(this), static_cast<const void*>(&other), sizeof(State));
        return *this;
    }

    // ---- Playing

    // They are numbered from 0, anew after each turn. Any beyond the 16th count as part of that one.
    int organisms(int player) const { return model_.players[player].organisms(); }

    // Every action that the referee would accept, with each parent and each facing. A BASIC and a ROOT face north, and
    // a GROW towards a distant cell is only another way to write one of these.
    std::vector<Action> legal_actions(int player, int organism) const;

    // The legal actions that Petri's own bot considers, each with its safest parent. Nearly all organs that face
    // nothing of use are left out.
    std::vector<Action> useful_actions(int player, int organism) const;

    // Plays one turn. It skips an action that is not legal, that the stock left does not pay for, or whose organism has
    // already acted, as the referee does.
    void play(const Move& mine, const Move& theirs);

    // Whether the turn just played has ended the game.
    bool is_over() const { return model_.is_over(); }

    // 1 if `player` wins as things stand, -1 if it loses, and 0 for a draw.
    int result(int player) const { return player == 0 ? model_.verdict() : -model_.verdict(); }

    // ---- Reading

    int turns_left() const { return model_.turns_left(); }
    Stock stock(int player) const { return model_.players[player].stock; }
    Stock income(int player) const { return model_.players[player].income; }

    // Those that are empty or hold a source.
    Cells free_cells() const { return Cells(model_.free); }
    Cells sources() const { return Cells(model_.all_sources()); }
    Cells sources(Protein protein) const { return Cells(model_.sources[int(protein)]); }
    Cells organs(int player) const { return Cells(model_.players[player].organs); }
    Cells organs(int player, OrganType type) const { return organs(player) & Cells(model_.all(type)); }
    Cells facing(Direction direction) const { return Cells(model_.facing[int(direction)]); }

    // The sources that its harvesters face.
    Cells harvested(int player) const { return Cells(model_.players[player].harvested); }

    // The free cells that no enemy tentacle faces.
    Cells open_to(int player) const { return Cells(model_.open_to(player)); }

    // The free cells in line with its sporers.
    Cells spore_lines(int player) const;

    // The organs that die if these do, themselves included.
    Cells subtrees(const Cells& tops) const;

private:
    friend float value(const State& state, int player);
    friend std::string answer_text(const TurnInput& input, const Move& move);

    int slot_of(int player, int organism) const;
    bool is_in_reach(int player, const Action& action) const;
    void accept(int player, const Move& move, JointAction& joint) const;

    // In a union it is not filled with zeros before a copy.
    union {
        petri::State model_;
    };
};

// The whole answer to `input`: a line for each action of `move` that State(input) would play, and WAIT for the rest.
std::string answer_text(const TurnInput& input, const Move& move);

}  // namespace petri::sim
