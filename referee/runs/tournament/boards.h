#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace petri {

constexpr std::size_t kMostSeeds = 100'000;

// Boards that the user chose, in place of those that --seed gives: seeds or maps, not both.
struct ChosenBoards {
    struct Map {
        std::string file;
        std::string text;  // as Petri writes a map
    };

    std::vector<std::int64_t> seeds;
    std::vector<Map> maps;

    int count() const { return static_cast<int>(seeds.size() + maps.size()); }
};

// One a line. A comment names a Wood league, in which a seed gives another board. Throws Error.
std::vector<std::int64_t> read_seeds(const std::string& path, int league);
std::string seeds_text(const std::vector<std::int64_t>& seeds, int league, int top_league);

}  // namespace petri
