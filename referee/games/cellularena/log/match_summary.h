#pragma once

// What can be said of a whole game from its log.

#include <string>

#include "referee/games/cellularena/log/match_log.h"

namespace petri {

struct PlayerSummary {
    Status status = Status::Ok;
    std::string problem;
    int organs = 0;
    int skipped_commands = 0;
    AnswerTimes times;
    int slow_turns = 0;  // over CodinGame's limit, whatever this game's was, but for the first
};

PlayerSummary summary_of(const MatchLog& log, int seat);

// Completes "the bot ..." if CodinGame would have ruled it late, and is otherwise empty.
std::string lateness_in_words(std::int64_t slow_turns, double slowest_first_turn_ms, bool may_be_more = false);

// The caution for a bot that was starved, in "this game" or "12 of 40 games".
std::string starvation_in_words(std::string_view who, std::string_view games);

// Two games have the same one if each seat gave the same answers. It always has 15 digits.
constexpr std::int64_t kLeastDigest = 100'000'000'000'000;
std::int64_t digest_of_answers(const MatchLog& log);

std::vector<std::string_view> stderr_by_turn(const MatchLog& log, int seat);

int last_turn_of(const MatchLog& log);

// Why the game ended: "the board is full".
std::string ending_in_words(const MatchLog& log);

// The whole result in a sentence: "dijkstra (player 0) wins 80 to 41 after 64 turns: the board is full."
std::string result_in_words(const MatchLog& log);

}  // namespace petri
