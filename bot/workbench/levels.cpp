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
    Blinkers blinkers{};
};

constexpr int kAll = Blinkers::kAll;

// The low levels are rules, which cost nothing and do not change when the networks are trained. Their hoards do most:
// a game begins with 3 to 10 of each protein, so a hoarder cannot always pay for its first harvester.
// After a change, measure the ladder again with tests/benchmarks/levels.py.
constexpr std::array<Rung, kTopLevel> kLadder{{
    {make_dijkstra, 0, {{{1, kAll, kAll, kAll}}, 0}},  // only BASIC organs, and blind to sources
    {make_dijkstra, 0, {{{2, 5, 6, 6}}}},
    {make_dijkstra, 0, {{{2, 2, 4, 4}}}},
    {make_dijkstra},
    {make_fastest_search, 1, {{}, kAll, 2}},  // the policy's first thought, for two organisms
    {make_fastest_search, 2},
    {make_fastest_search, 14},
    {make_fastest_search, 55},
    {make_fastest_search, 260},
    {make_fastest_search, 3000},
}};

}  // namespace

std::unique_ptr<Strategy> make_level(int level, Settings& settings) {
    const auto& [make, evaluations, blinkers] = kLadder.at(level - 1);
    settings.evaluations = evaluations;
    return with_blinkers(blinkers, make(settings));
}

}  // namespace petri
