#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/review/mistake.h"
#include "referee/games/cellularena/rules/judge.h"

namespace petri {

struct OrganDeaths {
    double own = 0;
    double enemy = 0;
};

// What comes of a move, in facts that a programmer could count: the analyst's replies and line, played under the rules.
struct Forecast {
    OrganDeaths at_once;  // the mean over the likely replies
    OrganDeaths in_line;  // along the expected line
    Position next;        // after the move, if the enemy waited
    Position end;         // of the line
};

Forecast forecast_of(const MoveValue& move, const std::vector<LikelyReply>& replies, const Position& position,
                     int seat);

struct SkippedCommand {
    WrittenCommand command;
    std::string reason;
};

// One organism's two ways to play a turn. The others play the same in both.
struct TwoWays {
    struct Way {
        std::optional<Growth> growth;  // none if it waits
        Forecast forecast;

        bool grows(OrganType type) const { return growth && growth->organ.type == type; }
        bool works_on_a_spore() const { return grows(OrganType::Root) || grows(OrganType::Sporer); }
    };

    Position position;
    int seat = 0;
    std::vector<SkippedCommand> skipped;  // of the played move
    Way played;
    Way advised;
};

// By the rules of kind_rules.cpp.
Diagnosis kind_of(const TwoWays& ways);

// The played move, but with the analyst's command for one organism.
struct Mending {
    int organism = 0;  // its root's id
    // In the logarithm of the odds, which still tells moves apart where the analyst takes the game for decided: that
    // verdict holds for perfect players, and the bots under review are not.
    double gain = 0;
    Diagnosis diagnosis;
};

// One for each organism that plays otherwise in `best`, the greatest gain first.
std::vector<Mending> mendings_of(Engine& engine, int evaluations, const Position& position, int seat,
                                 const Move& played, const Move& best);

// `played`, but for these organisms' commands, which are those of `best`. It is exact, and leaves out the WAITs.
std::vector<Command> mended(const Move& played, const Move& best, const std::vector<int>& organisms,
                            const Position& position, int seat);

struct QuickLook {
    Move best;
    std::vector<Mending> mendings;  // those with a clear gain
};

// For every turn of a game, so it takes a small part of the analyst's `evaluations`.
QuickLook look_quickly(Engine& engine, int evaluations, const Position& position, int seat, const Move& played);

}  // namespace petri
