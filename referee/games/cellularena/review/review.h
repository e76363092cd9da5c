#pragma once

// What one bot's games have in common, as data.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "referee/games/cellularena/review/game_review.h"
#include "referee/games/cellularena/review/game_shelf.h"
#include "referee/games/cellularena/review/play_style.h"

namespace petri {

struct ReviewPlan {
    std::string me;
    int most_games = 200;  // to analyse, spread evenly over those that there are
    int evaluations = 2000;
    int jobs = 1;
};

struct ReviewedGame {
    ShelvedGame game;
    int seat = 0;
    GameReview review;

    const std::string& opponent() const { return game.names[1 - seat]; }
};

struct PlacedMistake : Mistake {
    std::size_t game = 0;  // in Review::games
};

struct KindTotal {
    MistakeKind kind = MistakeKind::Other;
    double cost = 0;
    int mistakes = 0;
    int games = 0;
    std::array<double, 4> cost_by_protein{};
};

struct Review {
    struct Styles {
        PlayStyle mine;
        PlayStyle theirs;
    };

    std::string me;
    std::map<std::string, Tally> opponents;  // of all the games, analysed or not
    int games_with_logs = 0;
    std::vector<ReviewedGame> games;
    std::vector<PlacedMistake> mistakes;  // the costliest first, as are the kinds
    std::vector<KindTotal> kinds;
    Styles wins;
    Styles losses;
    std::vector<std::string> problems;  // each names a file that was skipped, and why

    Tally total() const;
};

// Called five times a second.
using ShowProgress = std::function<void(int done, int total)>;

// Throws Error if the shelf has no game of `plan.me`, and says whose it has.
Review review_games(const GameShelf& shelf, const ReviewPlan& plan, const ShowProgress& show_progress);

}  // namespace petri
