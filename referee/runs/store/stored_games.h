#pragma once

// The tables `games`, `seats`, `attributes`, `pairs` and `logs`, and the logs' files.

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "referee/runs/store/store.h"

namespace petri {

// Losses are forfeits, and the lost games of the bots under study. A sample of each bot's first games goes with them,
// so that a review has wins too.
enum class KeptLogs : std::uint8_t { None, Losses, All };

// "logs/000012.json"
std::filesystem::path log_path(std::string_view folder, std::int64_t game);
bool is_sample(const GameResult& game);

// Writes `game.log` if it is to be kept, and sets `game.log_file`. Returns false if that game is there already.
bool add_game(Store& store, int conditions, GameResult& game, KeptLogs kept);

// Chooses pairs by their attributes.
class PairFilter {
public:
    PairFilter() = default;

    // Each is like "width >= 20" or "opening = rush", and must hold in one of a pair's games. Throws Error.
    PairFilter(const Store& store, const std::vector<std::string>& tests, int games_in_a_pair);

    bool passes(std::int64_t pair) const { return !pairs_ || std::ranges::binary_search(*pairs_, pair); }

private:
    std::optional<std::vector<std::int64_t>> pairs_;
};

// In the order of their numbers. `where` is SQL about the table `games`.
void for_each_game(const Store& store, const std::function<void(GameResult)>& visit, const std::string& where = "1");

// As little of a game as a tally needs, which is several times quicker to read.
struct GameInBrief {
    struct Seat {
        int version = 0;
        int rank = 0;

        auto operator<=>(const Seat&) const = default;
    };

    std::int64_t id = 0;
    std::string log_file;
    std::vector<Seat> seats;
};
std::vector<GameInBrief> games_in_brief(const Store& store, int conditions);

// Some of a league's games between two versions, added up as the table `pairs` has them.
struct PairSums {
    struct Side {
        int version = 0;
        int forfeits = 0;  // this and `starved` count games
        int slow_turns = 0;
        int starved = 0;
    };

    std::array<Side, 2> sides;  // the lower version first
    int comparisons = 0;
    int half_points = 0;  // the first side's
    int draws = 0;
    int starved = 0;

    void add(const GameResult& game);
};

// The board's measures first.
std::vector<std::string> names_of_attributes(const Store& store);

// With their logs. `where` is SQL about a column `game`. Returns how many there were.
std::int64_t delete_games(Store& store, const std::string& where);

// With the pairs that were ordered for it.
void delete_games_of(Store& store, int version);

// The `where` for one pair's games.
std::string games_of_pair(std::int64_t pair, int players);

}  // namespace petri
