#pragma once

// What can be said of a whole game from its log.

#include <string>

#include "referee/record/match_log.h"

namespace petri {

struct PlayerSummary {
    Status status = Status::Ok;
    std::string problem;
    int organs = 0;
    int skipped_commands = 0;
    double first_turn_ms = 0;
    double max_ms = 0;  // this and the next leave out the first turn
    double mean_ms = 0;
};

PlayerSummary summary_of(const MatchLog& log, int seat);

int last_turn_of(const MatchLog& log);

// Why the game ended: "the board is full".
std::string ending_in_words(const MatchLog& log);

// The whole result in a sentence: "dijkstra (player 0) wins 80 to 41 after 64 turns: the board is full."
std::string result_in_words(const MatchLog& log);

}  // namespace petri
