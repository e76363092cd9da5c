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

// Why `played` is worse than `best`.
Diagnosis diagnose(Engine& engine, int evaluations, const Position& position, int seat, const Move& played,
                   const Move& best);

}  // namespace petri
