// sealed_positions [POSITIONS]: how near the search of a sealed region comes to one that is far longer. For
// docs/bot.md.

#include <fmt/core.h>

#include <cstdlib>
#include <memory>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/model/territory.h"
#include "bot/search/tree.h"
#include "bot/workbench/planning.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/training/samples.h"

namespace petri {
namespace {

constexpr int kFewestCells = 8;
constexpr int kEvaluationsInPlay = 40;
constexpr int kRestarts = 10;
constexpr int kEvaluationsOfARestart = 100'000;

struct SealedRegion {
    State state;
    int side = 0;
};

// Each player's region on the turn that a game of self-play becomes sealed.
std::vector<SealedRegion> sealed_regions(std::size_t count) {
    const auto networks = std::make_unique<Networks>(*unpack_weights(kPackedWeights));
    Tree tree(*networks, Tuning(), kEvaluationsInPlay + 1);
    std::vector<SealedRegion> regions;
    for (std::int64_t seed = 40'000; regions.size() < count; ++seed) {
        State state = start_of_game(seed, kFullLeague);
        while (!state.is_over() && !is_sealed(state)) {
            tree.start(state, seed);
            while (tree.evaluations() < kEvaluationsInPlay) tree.simulate();
            state.play(tree.actions(tree.decide()));
        }
        for (const int side : {0, 1}) {
            if (!state.is_over() && Territory(state).reach[side].ever.count() >= kFewestCells)
                regions.push_back({state, side});
        }
    }
    regions.resize(count);
    return regions;
}

int organs_in_play(SealedRegion region, int evaluations) {
    auto& [state, side] = region;
    const int most = (state.players[side].organs | Territory(state).reach[side].ever).count();
    for (SealedPlan plan; state.turns_left() > 0; state.play(plan.move_in(state))) {
        plan = planned(state, side, evaluations, plan);
        if (int(plan.worth()) == most) return most;
    }
    return state.players[side].organ_count;
}

int organs_at_length(const SealedRegion& region) {
    const auto& [state, side] = region;
    const int most = (state.players[side].organs | Territory(state).reach[side].ever).count();
    int best = 0;
    for (int restart = 1; restart <= kRestarts && best < most; ++restart) {
        SealedPlan plan(restart);
        for (int part = 0; part < 100 && int(plan.worth()) < most; ++part)
            plan = planned(state, side, kEvaluationsOfARestart / 100, plan);
        best = std::max(best, int(plan.worth()));
    }
    return best;
}

void measure(std::size_t count) {
    const std::vector<SealedRegion> regions = sealed_regions(count);
    std::vector<int> longest;
    longest.reserve(count);
    for (const SealedRegion& region : regions) longest.push_back(organs_at_length(region));
    fmt::print(
        "| evaluations a turn | fewer organs than the long search, in {} regions | organs lost in all | more "
        "|\n|---|---|---|---|\n",
        count);
    for (const int evaluations : {0, 30, 300, 3000}) {
        int fewer = 0;
        int more = 0;
        int lost = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const int shortfall = longest[i] - organs_in_play(regions[i], evaluations);
            fewer += int(shortfall > 0);
            more += int(shortfall < 0);
            lost += std::max(shortfall, 0);
        }
        fmt::print("| {} | {} | {} | {} |\n", evaluations, fewer, lost, more);
    }
}

}  // namespace
}  // namespace petri

int main(int argc, char** argv) { petri::measure(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 400); }
