#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/runs/contestant.h"
#include "referee/runs/tournament/boards.h"
#include "referee/statistics/sprt.h"
#include "referee/support/json_reader.h"

namespace petri {

constexpr int kTournamentVersion = 3;
constexpr int kMostBots = 100;
constexpr int kMostPairs = 100'000'000;

struct Shard {
    int number = 1;
    int count = 1;

    bool operator==(const Shard&) const = default;
};

// All that decides a tournament's games and how they are counted, but not how many are played.
struct TournamentSettings {
    std::vector<Contestant> bots;
    int league = 0;
    TimeLimits limits;
    std::int64_t seed = 1;
    bool gauntlet = false;
    std::optional<Sprt> sprt;
    Shard shard;
    ChosenBoards boards;
};

std::string settings_text(const TournamentSettings& settings);
TournamentSettings parse_settings(const JsonValue& json);

// The first difference other than the shard, in words; empty if there is none.
std::string difference_between(const TournamentSettings& stored, const TournamentSettings& other);

}  // namespace petri
