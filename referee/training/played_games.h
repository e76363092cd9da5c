#pragma once

// What self-play found in a game. It holds moves and not features, so it still teaches networks that have been changed.

#include <cstdint>
#include <string>
#include <vector>

#include "bot/model/state.h"

namespace petri {

// What the search made of one turn. Values are player 0's.
struct TurnResult {
    float searched = 0;  // the root's mean
    float played = 0;    // the value of the child that was played
    float trust = 0;     // TD's lambda: how much of the next turn's surprise is passed back
};

struct RatedAction {
    static constexpr float kWholeFavour = 255;

    std::int16_t target = 0;  // 0 is WAIT
    std::uint8_t option = 0;
    std::uint8_t favour = 0;  // its share of the search's
};

// One organism's shortlist.
struct RatedChoice {
    std::uint8_t player = 0;
    std::uint8_t slot = 0;
    std::vector<RatedAction> actions;
};

// A node that the search visited often.
struct Branch {
    std::uint8_t parent = 0;  // 0 is the root, and 1 the first branch
    std::vector<Action> actions;
    float mean = 0;
};

struct SearchedTurn {
    std::vector<Action> actions;
    std::uint8_t turns_after = 0;  // played by the next search: idle turns can be skipped
    TurnResult result;
    // Only a thorough search gives these two.
    std::vector<RatedChoice> choices;
    std::vector<Branch> branches;
};

struct SelfPlayGame {
    std::int64_t map_seed = 0;
    std::uint8_t league = 0;
    float last_value = 0;  // of the position after the last turn
    std::vector<SearchedTurn> turns;
};

using Round = std::vector<SelfPlayGame>;

// Both throw Error. A file is written whole or not at all, and one that has been damaged is refused.
void write_round(const std::string& path, const Round& round);
Round read_round(const std::string& path);

}  // namespace petri
