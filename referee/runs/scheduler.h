#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "referee/cellularena/position.h"
#include "referee/match/match.h"
#include "referee/record/match_log.h"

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
    std::array<Aftermath, 2> aftermaths;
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
