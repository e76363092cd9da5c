#pragma once

// What a review's text and its page share.

#include <string>
#include <vector>

#include "referee/games/cellularena/review/review.h"

namespace petri {

using TextRows = std::vector<std::vector<std::string>>;  // the headings first

std::string review_in_words(const Review& review);
std::string advice_in_words(const Review& review);
std::string kinds_in_words(const Review& review);  // these two say what the figures mean
std::string costs_in_words(const Review& review);

// "Starving with proteins in reach (mostly C)"
std::string title_of(const KindTotal& total);

// The plain counts that part the bot's losses from its wins or, if none does, from the play that beat it.
struct Contrast {
    std::string_view title;
    std::string_view winners_title;
    std::string_view losers_title;
    const PlayStyle* winners = nullptr;
    const PlayStyle* losers = nullptr;
    std::vector<std::size_t> habits;
};

Contrast contrast_in(const Review& review);

TextRows contrast_rows(const Contrast& contrast);
TextRows opponent_rows(const Review& review);
TextRows kind_rows(const Review& review);
TextRows habit_rows(const Review& review);

// One of the four styles that a review compares.
struct ComparedStyle {
    std::string title;
    const PlayStyle* style = nullptr;
    bool is_me = false;
    bool is_of_wins = false;
};

// Those that have games.
std::vector<ComparedStyle> compared_styles(const Review& review);

std::string played_in_words(const Mistake& mistake);

// "won", "drawn" or "lost"
std::string_view result_of(const ReviewedGame& game);

// "on turn 7 of a game lost against rival"
std::string when_in_words(const ReviewedGame& game, int turn);

// Its diagnosis, and when else it was made.
std::string why_in_words(const PlacedMistake& mistake);

// The command that shows the played move beside the better one. For a forfeit it prints the bot's input.
std::string command_for(const Review& review, const PlacedMistake& mistake);
std::string command_for(const Review& review, const PlacedChance& chance);

}  // namespace petri
