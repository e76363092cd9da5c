#pragma once

// The tables of games: `orders`, `games`, `pairs`, `tags`, `starved` and `logs`.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "referee/runs/league/filter.h"
#include "referee/runs/league/store.h"

namespace petri {

constexpr int kNobody = 0;  // as a claim
constexpr int kLent = -1;

// The seed of the league's n-th map.
std::int64_t league_seed(std::int64_t map);

// Two games on one map, one from each seat.
struct PairOrder {
    std::int64_t pair = 0;
    std::array<int, 2> versions{};  // the lower number first
    std::int64_t map = 0;
    std::array<bool, 2> is_played{};  // by leg, which is the seat of the first version
};

// Each array has the pair's first version first.
struct LeagueGame {
    std::int64_t pair = 0;
    int leg = 0;
    int half_points = 0;  // the first version's
    std::array<int, 2> forfeits{};
    std::array<int, 2> slow_turns{};
    int width = 0;
    int height = 0;
    double walls = 0;  // these two in percent of the cells
    double proteins = 0;
    std::vector<std::array<std::string, 2>> tags;  // name and value
    std::string log;                               // if it is to be kept
    std::array<bool, 2> was_starved{};
};

PairOrder place_order(LeagueStore& store, int conditions, std::array<int, 2> versions, int claim);

// Takes over a pair that an ended process left, among versions that `can_play`.
std::optional<PairOrder> adopt_order(LeagueStore& store, int conditions, int claim,
                                     const std::function<bool(int)>& can_play);

// Each version's first games are kept, and after those the first few that it loses.
bool is_among_first_games(const LeagueStore& store, std::int64_t pair);
bool has_room_for_log(const LeagueStore& store, int conditions, int loser, bool is_forfeit);

// Call it within LeagueStore::write. Returns false for a game that is stored already.
bool add_game(LeagueStore& store, const LeagueGame& game);

std::vector<LeagueGame> read_games(const LeagueStore& store);

struct StarvedSide {
    std::int64_t pair = 0;
    int leg = 0;
    int side = 0;  // 0 for the pair's first version
};

// In the order of the pairs' numbers.
std::vector<StarvedSide> starved_sides(const LeagueStore& store);

struct KeptLog {
    std::string name;  // for a file: "12-0"
    int loser = 0;
    std::string text;
};

std::vector<KeptLog> logs_lost_by(const LeagueStore& store, int version, int conditions, const PairFilter& filter);

// Of the games under these conditions, the newest first.
std::vector<std::string> names_of_logs(const LeagueStore& store, int conditions);

// Throws Error if there is none.
std::string log_named(const LeagueStore& store, const std::string& name);

// Of the pairs in which it lost a game, the worst first.
std::vector<std::int64_t> seeds_lost_by(const LeagueStore& store, int version, int league);

}  // namespace petri
