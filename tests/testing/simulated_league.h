#pragma once

#include <algorithm>
#include <map>
#include <random>

#include "referee/league/planner.h"
#include "referee/statistics/ladder.h"

namespace petri {

// A league of bots whose strengths are known. Version 0 is the anchor.
class SimulatedLeague {
public:
    // In this share of the pairs the map decides the game for one seat.
    SimulatedLeague(std::uint64_t seed, double decided_by_map) : random_(seed), decided_by_map_(decided_by_map) {
        add(0);
    }

    void add(double elo) {
        versions_.push_back({.number = size()});
        elos_.push_back(elo);
        pairs_.push_back(0);
        until_fit_ = 0;
    }

    int size() const { return static_cast<int>(elos_.size()); }
    double true_elo(int version) const { return elos_[version]; }
    std::int64_t pairs_of(int version) const { return pairs_[version]; }
    std::mt19937_64& random() { return random_; }
    Ladder ladder() const { return {size(), encounters()}; }

    // As `league run` would.
    std::array<int, 2> play_best_pairing() {
        if (until_fit_-- == 0) {
            matchmaker_.refit(candidates_of(versions_), encounters());
            until_fit_ = pairs_between_fits(std::ranges::min(pairs_)) - 1;
        }
        const std::array<int, 2> pairing = matchmaker_.best_pairing().value();
        matchmaker_.expect(pairing);
        play(pairing[0], pairing[1]);
        return pairing;
    }

    // The expected score is the true one however often the map decides.
    void play(int one, int other) {
        const auto [first, second] = std::minmax(one, other);
        const double score = score_for_elo(elos_[first] - elos_[second]);
        const double decided = decided_by_map_ * 4 * score * (1 - score);
        std::bernoulli_distribution wins((score - decided / 2) / (1 - decided));
        const bool is_split = std::bernoulli_distribution(decided)(random_);
        ++results_[{first, second}].counts[is_split ? 2 : 2 * (int{wins(random_)} + int{wins(random_)})];
        ++pairs_[first];
        ++pairs_[second];
    }

private:
    std::vector<Encounter> encounters() const {
        std::vector<Encounter> all;
        all.reserve(results_.size());
        for (const auto& [versions, results] : results_) all.push_back({versions[0], versions[1], results});
        return all;
    }

    std::mt19937_64 random_;
    double decided_by_map_;
    std::vector<Version> versions_;
    std::vector<double> elos_;
    std::vector<std::int64_t> pairs_;
    std::map<std::array<int, 2>, Pentanomial> results_;
    Matchmaker matchmaker_;
    std::int64_t until_fit_ = 0;
};

}  // namespace petri
