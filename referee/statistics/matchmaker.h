#pragma once

// Which pair of games tells most? The one that most reduces a weighted sum of the variances of the ratings, each taken
// about the weighted mean. A new bot has a large variance, so it plays first; an even match tells more than a sure one,
// so it meets its neighbours; and bots that may be the best weigh most.

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "referee/statistics/ladder.h"

namespace petri {

class Matchmaker {
public:
    struct Candidate {
        bool can_play = true;
        double interest = 1;        // in its rating if it is near the top
        double least_interest = 0;  // wherever it is
        int likeness = 0;           // an earlier bot that it is taken to resemble, until games say otherwise
        double lead = 0;            // over that one, in Elo
    };

    Matchmaker();
    ~Matchmaker();

    // Candidates may be added from one call to the next, but not removed.
    void refit(const std::vector<Candidate>& candidates, const std::vector<Encounter>& encounters);

    // Counts on a pair that is not finished, so that the next choice is not the same out of ignorance.
    void expect(std::array<int, 2> bots);

    // The lower number comes first. None unless two can play.
    std::optional<std::array<int, 2>> best_pairing() const;

    // The same, of this bot and one that is near its strength, if there is one.
    std::optional<std::array<int, 2>> best_pairing_for(int bot) const;

    // A guess that includes what is believed beforehand.
    double elo(int bot) const;

private:
    struct Model;

    std::unique_ptr<Model> model_;
};

}  // namespace petri
