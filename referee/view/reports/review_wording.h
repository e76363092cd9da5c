#pragma once

// What a review's text and its page share.

#include <string>
#include <vector>

#include "referee/games/cellularena/review/review.h"

namespace petri {

using TextRows = std::vector<std::vector<std::string>>;  // the headings first

std::string review_in_words(const Review& review);
std::string costliest_in_words(const Review& review);
std::string guesses_in_words(const Review& review);

// "Starving with proteins in reach (mostly C)"
std::string title_of(const KindTotal& total);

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

// Its diagnosis, and when else it was made.
std::string why_in_words(const Mistake& mistake);

// The command that shows the mistake beside the best move.
std::string try_command(const Review& review, const PlacedMistake& mistake);

}  // namespace petri
