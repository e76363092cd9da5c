#include "bot/workbench/levels.h"

#include <array>

#include "bot/strategy/dijkstra.h"
#include "bot/workbench/blinkers.h"
#include "bot/workbench/fastest_search.h"

namespace petri {
namespace {

struct Rung {
    StrategyMaker make;
    int evaluations = 0;
    Blinkers blinkers;
};

constexpr int kAll = Blinkers::kAll;

// After a change, measure the ladder again with tests/benchmarks/levels.py.
constexpr std::array<Rung, kTopLevel> kLadder{{
    {make_dijkstra, 0, {0, kAll, 9}},
    {make_dijkstra, 0, {kAll, kAll, 5}},
    {make_dijkstra, 0, {}},
    {make_fastest_search, 1, {2, 1}},
    {make_fastest_search, 1, {kAll, 2}},
    {make_fastest_search, 1, {}},
    {make_fastest_search, 16, {}},
    {make_fastest_search, 80, {}},
    {make_fastest_search, 450, {}},
    {make_fastest_search, 3000, {}},
}};

}  // namespace

std::unique_ptr<Strategy> make_level(int level, Settings& settings) {
    const auto& [make, evaluations, blinkers] = kLadder.at(level - 1);
    settings.evaluations = evaluations;
    return with_blinkers(blinkers, make(settings));
}

}  // namespace petri
