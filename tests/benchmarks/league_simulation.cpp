// How well a league chooses its games, and whether its errors are honest, on bots whose strengths are known.

#include <fmt/core.h>

#include <functional>

#include "tests/testing/simulated_league.h"

namespace petri {
namespace {

constexpr int kOthers = 20;

using Pairer = std::function<void(SimulatedLeague&)>;

// Versions mostly improve, by about 35 Elo each.
void add_next_version(SimulatedLeague& league) {
    league.add(league.true_elo(league.size() - 1) + std::normal_distribution(35.0, 60.0)(league.random()));
}

void grow(SimulatedLeague& league, int pairs_a_version) {
    while (league.size() < kOthers) {
        add_next_version(league);
        for (int pair = 0; pair < pairs_a_version; ++pair) league.play_best_pairing();
    }
}

int any_below(int end, SimulatedLeague& league) { return std::uniform_int_distribution(0, end - 1)(league.random()); }

void pair_any_two(SimulatedLeague& league) {
    const int one = any_below(league.size(), league);
    league.play(one, (one + 1 + any_below(league.size() - 1, league)) % league.size());
}

void pair_newest_with_any(SimulatedLeague& league) { league.play(kOthers, any_below(kOthers, league)); }

// Until its lead over the anchor, or over the version before it, has an error of 30 Elo.
void print_games_to_place(const char* name, const Pairer& play_pair) {
    constexpr int kLeagues = 20;
    constexpr int kPairsBetweenLooks = 10;
    std::array<double, 2> games{};
    for (int seed = 0; seed < kLeagues; ++seed) {
        SimulatedLeague league(seed, 0.3);
        grow(league, 1500);
        add_next_version(league);
        for (std::array is_open{true, true}; is_open[0] || is_open[1];) {
            for (int pair = 0; pair < kPairsBetweenLooks; ++pair) play_pair(league);
            const Ladder ladder = league.ladder();
            for (const int way : {0, 1}) {
                if (!is_open[way]) continue;
                games[way] += 2.0 * kPairsBetweenLooks / kLeagues;
                const auto lead = ladder.lead(kOthers, way == 0 ? kAnchor : kOthers - 1);
                is_open[way] = !lead || lead->error.value() > 30;
            }
        }
    }
    fmt::print("  {:<32} {:6.0f} {:6.0f}\n", name, games[0], games[1]);
}

void print_coverage(int pairs_a_version, double decided_by_map) {
    constexpr int kLeagues = 400;
    std::array<int, 2> covered{};
    int ratings = 0;
    for (int seed = 0; seed < kLeagues; ++seed) {
        SimulatedLeague league(1000 + seed, decided_by_map);
        grow(league, pairs_a_version);
        const Ladder ladder = league.ladder();
        for (int version = 1; version < kOthers; ++version, ++ratings) {
            for (const int way : {0, 1}) {
                const int other = way == 0 ? kAnchor : version - 1;
                const Rating lead = ladder.lead(version, other).value();
                covered[way] +=
                    std::abs(lead.elo - league.true_elo(version) + league.true_elo(other)) <= lead.error ? 1 : 0;
            }
        }
    }
    fmt::print("  {:4} games a version, {:2.0f}% by map  {:5.1f}% {:5.1f}%\n", 2 * pairs_a_version,
               100 * decided_by_map, 100.0 * covered[0] / ratings, 100.0 * covered[1] / ratings);
}

}  // namespace
}  // namespace petri

int main() try {
    using namespace petri;
    fmt::print("Games to place a new version within 30 Elo, of the anchor and of the version before it\n");
    print_games_to_place("the league's choice", &SimulatedLeague::play_best_pairing);
    print_games_to_place("any two at random", pair_any_two);
    print_games_to_place("the new one against any", pair_newest_with_any);
    fmt::print("How often the 95% errors cover the truth, likewise\n");
    for (const int pairs : {25, 200}) {
        for (const double decided_by_map : {0.0, 0.5}) print_coverage(pairs, decided_by_map);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
