#pragma once

// Is the newest version better than the best before it? The answer is wrong at most 1 time in 20, however often it is
// asked for and however many versions there are.

#include <cstdint>
#include <optional>
#include <vector>

#include "referee/runs/league/league_results.h"
#include "referee/statistics/ladder.h"
#include "referee/statistics/sure_lead.h"

namespace petri {

// Of the newest version with an earlier one.
struct Comparison {
    int rival = kAnchor;
    bool is_rated_best = false;  // of the earlier ones
    std::optional<double> elo;   // the likeliest lead; none until games join the two
    SureLead lead;
    Pentanomial head_to_head;
    double risk = 0;  // the share that the games between the two may spend

    // Where there is no verdict: a lead that is worth looking for, and about how many more games of the two would show
    // it.
    struct Outlook {
        double elo = 0;
        std::int64_t games = 0;
    };
    std::optional<Outlook> outlook() const;
};

struct LeagueVerdict {
    int newest = 0;
    Comparison with_best;
    // If that is another: the best may be someone else's bot, added to spar with.
    std::optional<Comparison> with_last;
};

// None if the user has no version, or nothing to compare it with.
std::optional<LeagueVerdict> verdict_of(const std::vector<Version>& versions, const LeagueResults& results,
                                        const Ladder& ladder, double risk = kUsualRisk);

}  // namespace petri
