#pragma once

// How a player plays, in counts that need no analyst: means over games.

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "referee/games/cellularena/replay/playback.h"
#include "shared/game/constants.h"

namespace petri {

// What is counted after each turn.
struct Holdings {
    double organs = 0;
    std::array<double, 4> income{};  // by protein
    std::array<double, 4> stock{};
    std::array<double, 5> mix{};  // organs by type
};

// What is counted once a game. In the order of PlayStyle::habits.
struct HabitWords {
    std::string_view name;  // in JSON
    std::string_view title;
    int harm = 1;  // 1 if more is worse, -1 if it is better, and 0 if neither
};

constexpr std::array<HabitWords, 14> kHabitWords{{
    {"first_spore", "turn of the first spore"},
    {"no_spore", "% of games with no spore"},
    {"harvests_at_10", "sources harvested on turn 10", -1},
    {"organisms_at_10", "organisms on turn 10", -1},
    {"idle_turns", "turns to 30 with nothing grown"},
    {"turns_without_A", "turns with no A"},
    {"turns_without_B", "turns with no B"},
    {"turns_without_C", "turns with no C"},
    {"turns_without_D", "turns with no D"},
    {"organs_lost", "organs lost to tentacles"},
    {"sources_eaten", "own harvests eaten before turn 80"},
    {"skipped_commands", "skipped commands"},
    {"cells_unfilled", "cells of its own left unfilled"},
    {"turns", "turns in the game", 0},
}};

// How many sources `seat` harvests once the opening is over.
int harvests_after_opening(const Playback& playback, int seat);

class PlayStyle {
public:
    void add(const Playback& playback, int seat);

    int games() const { return games_; }
    int last_turn() const { return last_turn_; }

    // A game that has ended counts with its last position.
    Holdings after(int turn) const;

    // None if no game has such a number.
    std::optional<double> habit(std::size_t index) const;

    // By how many standard errors it has more of a habit; 0 if there are too few games to say.
    double excess_over(const PlayStyle& other, std::size_t habit) const;

private:
    struct Sum {
        double total = 0;
        double of_squares = 0;
        int count = 0;
    };

    int games_ = 0;
    int last_turn_ = 0;
    std::array<Holdings, kLastTurn + 1> sums_{};
    std::array<Sum, kHabitWords.size()> habits_{};
};

// The few habits in which the losers are clearly worse, the clearest first. That they are better in one says only that
// lost games are shorter.
std::vector<std::size_t> habits_apart(const PlayStyle& winners, const PlayStyle& losers);

}  // namespace petri
