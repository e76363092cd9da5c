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
    PairFilter(const Store& store, const std::vector<std::string>& tests);

    bool passes(std::int64_t pair) const { return !pairs_ || std::ranges::binary_search(*pairs_, pair); }

private:
    std::optional<std::vector<std::int64_t>> pairs_;
};

// In the order of their numbers. `where` is SQL about the table `games`.
void for_each_game(const Store& store, const std::function<void(GameResult)>& visit, const std::string& where = "1");

// As little of a game as a tally needs, which is several times quicker to read.
struct GameInBrief {
    std::int64_t id = 0;
    std::array<int, 2> versions{};  // by seat
    int half_points = 0;            // of seat 0
    std::string log_file;
};
std::vector<GameInBrief> games_in_brief(const Store& store, int conditions);

// The board's measures first.
std::vector<std::string> names_of_attributes(const Store& store);

// With their logs, and the pairs that were ordered for it.
void delete_games_of(Store& store, int version);

}  // namespace petri
