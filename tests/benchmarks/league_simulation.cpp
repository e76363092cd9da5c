// Whether a league's verdicts and errors are honest, and how soon they come, on bots whose strengths are known.
//
//     league_simulation [LEAGUES]

#include <fmt/core.h>

#include <functional>
#include <string>

#include "tests/testing/simulated_league.h"

namespace petri {
namespace {

constexpr double kEloOfFirst = 150;

int leagues = 1000;

// Of the intervals in the table, for the user's versions.
struct Coverage {
    int covered = 0;
    int all = 0;

    void add(const SimulatedLeague& league) {
        const Ladder ladder = league.ladder();
        for (const Version& version : league.versions()) {
            const std::optional<Rating> rating = ladder.lead(version.number, kAnchor);
            if (!version.is_users() || !rating) continue;
            covered += std::abs(rating->elo - league.true_elo(version.number)) <= rating->error ? 1 : 0;
            ++all;
        }
    }

    double percent() const { return 100.0 * covered / all; }
};

// Returns the last one's strength.
double add_versions(SimulatedLeague& league, int versions, int pairs_each, double gain = 0, double spread = 0) {
    double elo = kEloOfFirst;
    for (int version = 0; version < versions; ++version) {
        if (version > 0) elo += gain + spread * std::normal_distribution()(league.random());
        league.add(elo);
        league.run(pairs_each);
    }
    return elo;
}

void print_false_verdicts(const char* name, int earlier, int pairs_each, Splits splits, int looks, int pairs_a_look) {
    int wrong = 0;
    Coverage coverage;
    for (int seed = 0; seed < leagues; ++seed) {
        SimulatedLeague league(seed, splits);
        league.add(add_versions(league, earlier, pairs_each));
        bool was_wrong = false;
        for (int look = 0; look < looks; ++look) {
            league.run(pairs_a_look);
            was_wrong |= league.verdict().with_best.lead.strength() != Strength::CannotTell;
        }
        wrong += was_wrong ? 1 : 0;
        coverage.add(league);
    }
    fmt::print("  {:<52} {:5.1f}% {:5.1f}%\n", name, 100.0 * wrong / leagues, coverage.percent());
}

void print_games_to_verdict(int earlier, double split) {
    fmt::print("  {:2} before it, {:.0f}% of pairs split", earlier, 100 * split);
    for (const double gain : {50, 100, 200}) {
        std::vector<int> pairs;
        for (int seed = 0; seed < leagues / 4; ++seed) {
            SimulatedLeague league(seed, {split, split});
            league.add(add_versions(league, earlier, 100) + gain);
            pairs.push_back(league.run_until_verdict(1000, gain < 100 ? 5 : 1));
        }
        std::ranges::sort(pairs);
        fmt::print(" {:6}", 2 * pairs[pairs.size() / 2]);
    }
    fmt::print("\n");
}

void print_coverage(int pairs_each) {
    Coverage coverage;
    for (int seed = 0; seed < leagues / 2; ++seed) {
        SimulatedLeague league(seed);
        add_versions(league, 20, pairs_each, 35, 60);
        coverage.add(league);
    }
    fmt::print("  {:4} games a version {:5.1f}%\n", 2 * pairs_each, coverage.percent());
}

int any_below(int end, SimulatedLeague& league) { return std::uniform_int_distribution(0, end - 1)(league.random()); }

void print_games_to_place(const char* name, const std::function<void(SimulatedLeague&, int)>& play_pair) {
    constexpr int kLeagues = 20;
    double games = 0;
    for (int seed = 0; seed < kLeagues; ++seed) {
        SimulatedLeague league(seed);
        const double last = add_versions(league, 20, 1500, 35, 60);
        const int before = newest_of(league.versions())->number;
        const int newest = league.add(last + std::normal_distribution(35.0, 60.0)(league.random()));
        for (std::optional<Rating> rating; !rating || rating->error > 30;
             rating = league.ladder().lead(newest, before)) {
            for (int pair = 0; pair < 10; ++pair, games += 2) play_pair(league, newest);
        }
    }
    fmt::print("  {:<32} {:6.0f}\n", name, games / kLeagues);
}

}  // namespace
}  // namespace petri

int main(int argc, char** argv) try {
    using namespace petri;
    if (argc > 1) leagues = std::stoi(argv[1]);
    fmt::print(
        "Equal versions: how often any look gives a verdict, and how often the table's errors cover the truth\n");
    print_false_verdicts("15 before it, 10 looks in 400 games", 15, 100, {}, 10, 20);
    print_false_verdicts("the same, but small tweaks: 90% of pairs split", 15, 100, {0.9, 0.35}, 10, 20);
    print_false_verdicts("1 before it, 100 looks in 4,000 games", 1, 100, {}, 100, 20);
    print_false_verdicts("15 before it, 100 looks in 4,000 games", 15, 100, {}, 100, 20);
    fmt::print("Median games of the league until a verdict on a gain of 50, 100 and 200 Elo\n");
    for (const int earlier : {1, 15}) {
        for (const double split : {0.45, 0.3}) print_games_to_verdict(earlier, split);
    }
    fmt::print("How often the errors cover the truth, for 20 versions that mostly improve\n");
    for (const int pairs : {25, 200}) print_coverage(pairs);
    fmt::print("Games until the lead of a 21st over the one before has an error of 30 Elo\n");
    print_games_to_place("the league's choice", [](SimulatedLeague& league, int) { league.run(1); });
    print_games_to_place("the new one against any",
                         [](SimulatedLeague& league, int newest) { league.play(newest, any_below(newest, league)); });
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
