#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/games/cellularena/rules/judge.h"
#include "referee/games/cellularena/rules/position.h"
#include "shared/game/command.h"
#include "shared/game/coord.h"

namespace petri {

// What happened in a turn, in the order of its phases.
struct TurnEvents {
    struct Birth {
        Growth growth;
        std::optional<Protein> absorbed;
    };
    struct Harvest {
        int seat = 0;
        Coord source;
        Protein protein = Protein::A;
    };
    struct Attack {
        int seat = 0;
        Coord tentacle;
        Coord victim;
    };
    struct Death {
        Coord cell;
        Organ organ;
    };

    std::array<std::vector<std::string>, 2> skipped;  // for each command, why it was skipped, or ""
    std::vector<Birth> births;
    std::vector<Coord> collisions;
    std::vector<Harvest> harvests;
    std::vector<Attack> attacks;
    std::vector<Death> deaths;
};

// Plays both players' commands, then growth, harvest and attack.
TurnEvents play_turn(Position& position, const std::array<std::vector<Command>, 2>& commands);

// How the game ends with the turn just played, if it does. `out` tells who has forfeited.
std::optional<Outcome> outcome_of(const Position& position, std::array<bool, 2> out = {});

// The distinct cells of `targets`, in the order in which their organs get ids. The official referee
// groups a turn's targets in a Java HashMap and walks through it, so this is that table's order.
std::vector<Coord> in_id_order(const std::vector<Coord>& targets);

}  // namespace petri
