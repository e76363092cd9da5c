#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/games/cellularena/match/match.h"
#include "referee/games/cellularena/rules/position.h"

namespace petri {

struct SeatedBot {
    int bot = 0;  // in the run's Lineup
    std::vector<std::string> extra_arguments;
};

struct GameOrder {
    std::int64_t number = 0;  // the scheduler's own
    MatchSetup setup;
    Position start;
    std::array<SeatedBot, 2> players;
};

struct PlayedGame {
    GameOrder order;
    MatchLog log;
    std::array<ProcessReport, 2> processes;
};

// Says which game is next, and keeps the results. It is never called from two threads at once.
class Scheduler {
public:
    virtual ~Scheduler() = default;

    // With none, it is asked again after the next result. The run ends when it has none and no result is due.
    virtual std::optional<GameOrder> next() = 0;

    // Results come in any order.
    virtual void take(const PlayedGame& game) = 0;

    // Whether it holds any, from this run or from the one that this resumes.
    virtual bool has_results() const = 0;
};

}  // namespace petri
