#pragma once

// What it would be worth to mend a kind of mistake, measured in games: the bot plays itself on fresh maps, and on one
// side the analyst takes over each command that is of that kind, and no other.

#include <cstdint>

#include "referee/bots/bot_program.h"
#include "referee/games/cellularena/review/review.h"
#include "referee/runs/referee.h"

namespace petri {

struct WorthPlan {
    int kinds = 4;   // the review's first
    int pairs = 40;  // for each kind
    std::int64_t seed = 1;
    Conditions conditions;
};

// Gives the review's first kinds their worth, and puts those in its order. A forfeit has no move to mend, and keeps its
// place. Throws as run_games does.
void measure_worth(Review& review, const BotProgram& bot, const WorthPlan& plan, const ReviewPlan& analysis,
                   const ShowProgress& show_progress);

}  // namespace petri
