#pragma once

// What one bot's games have in common, as data.

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/review/game_review.h"
#include "referee/games/cellularena/review/game_shelf.h"
#include "referee/games/cellularena/review/play_style.h"
#include "referee/statistics/elo.h"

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
    int harvests = 0;                      // after the opening
    std::map<int, std::string> move_keys;  // by turn, of its mistakes

    const std::string& opponent() const { return game.names[1 - seat]; }
};

struct PlacedMistake : Mistake {
    std::size_t game = 0;  // in Review::games
    int other_games = 0;   // that have the same move in the same position, or in its mirror image
};

struct PlacedChance : Chance {
    std::size_t game = 0;
};

// Of mending one kind: the mended bot's results against itself.
struct Worth {
    Tally tally;
    EloFigure gain;
};

struct KindTotal {
    MistakeKind kind = MistakeKind::Other;
    double share = 0;  // of what mending every kind should gain
    int chances = 0;
    std::optional<PlacedChance> best_chance;
    std::optional<Protein> protein;  // that it is mostly about

    // Of the listed mistakes.
    double cost = 0;
    int mistakes = 0;
    int games = 0;

    std::optional<Worth> worth;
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
    std::vector<PlacedMistake> mistakes;  // the costliest first
    std::vector<KindTotal> kinds;         // what would help most first
    Styles wins;
    Styles losses;
    std::vector<std::string> problems;  // each names a file that was skipped, and why

    Tally total() const;
};

// Called five times a second.
using ShowProgress = std::function<void(int done, int total)>;

// Throws Error if the shelf has no game of that name, and says whose it has.
void require_games_of(const GameShelf& shelf, const std::string& name);

// Throws the same.
Review review_games(const GameShelf& shelf, const ReviewPlan& plan, const ShowProgress& show_progress);

}  // namespace petri
