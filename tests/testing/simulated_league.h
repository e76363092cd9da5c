#pragma once

#include <algorithm>
#include <random>

#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/runs/league/pair_chooser.h"
#include "referee/runs/league/verdict.h"

namespace petri {

// The share of the pairs that two equal bots split, since the map decides them for one seat.
struct Splits {
    double among_users = 0.45;
    double with_built_ins = 0.45;
};

// A league of bots whose strengths are known, with its pairs and levels chosen as `league run` would.
class SimulatedLeague {
public:
    static constexpr double kEloOfALevel = 290;

    explicit SimulatedLeague(std::uint64_t seed, Splits splits = {}) : random_(seed), splits_(splits) {
        add(0, cellularena().yardsticks().level_of_anchor);
    }

    // Returns its number.
    int add(double elo, int level = 0) {
        versions_.push_back({.number = size(), .level = level});
        elos_.push_back(elo);
        chooser_.set_versions(versions_);
        return size() - 1;
    }

    void retire(int version) {
        versions_[version].retired = "";
        chooser_.set_versions(versions_);
    }

    int size() const { return static_cast<int>(elos_.size()); }
    const std::vector<Version>& versions() const { return versions_; }
    double true_elo(int version) const { return elos_[version]; }
    const LeagueResults& results() const { return chooser_.results(); }
    std::mt19937_64& random() { return random_; }
    Ladder ladder() const { return {size(), results().encounters()}; }
    LeagueVerdict verdict() const { return verdict_of(versions_, results(), ladder()).value(); }

    void run(int pairs) {
        for (; pairs > 0; --pairs) {
            while (const auto level = chooser_.level_wanted())
                add(kEloOfALevel * (*level - cellularena().yardsticks().level_of_anchor), *level);
            const Pairing pairing = chooser_.next().value();
            play(pairing[0], pairing[1]);
        }
    }

    // The pairs that it takes, up to `most`, with a look after every `step`.
    int run_until_verdict(int most, int step) {
        int pairs = 0;
        for (; pairs < most && verdict().with_best.lead.strength() == Strength::CannotTell; pairs += step) run(step);
        return pairs;
    }

    // The expected score is the true one however many pairs split.
    void play(int one, int other) {
        const auto [first, second] = std::minmax(one, other);
        const double lead = 2 * score_for_elo(elos_[first] - elos_[second]) - 1;
        const bool are_users = versions_[first].is_users() && versions_[second].is_users();
        const double split = std::min((are_users ? splits_.among_users : splits_.with_built_ins) * (1 - lead * lead),
                                      1 - std::abs(lead));
        std::discrete_distribution wins{(1 - split - lead) / 2 + 1e-12, split, (1 - split + lead) / 2 + 1e-12};
        chooser_.begin(results().pairs(), {first, second});
        chooser_.finish(results().pairs(), {first, second}, 2 * wins(random_));
    }

private:
    std::mt19937_64 random_;
    Splits splits_;
    std::vector<Version> versions_;
    std::vector<double> elos_;
    PairChooser chooser_{cellularena().yardsticks()};
};

}  // namespace petri
