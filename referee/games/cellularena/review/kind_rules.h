#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/review/forecast.h"
#include "referee/games/cellularena/review/mistake.h"
#include "referee/games/cellularena/rules/judge.h"

namespace petri {

struct SkippedCommand {
    WrittenCommand command;
    std::string reason;
};

// One organism's two ways to play a turn. The others play the same in both.
struct Crossroads {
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

Diagnosis kind_of(const Crossroads& crossroads);

}  // namespace petri
