#pragma once

#include <functional>
#include <optional>
#include <string>

#include "referee/games/cellularena/review/regression_suite.h"
#include "referee/games/cellularena/review/review.h"
#include "referee/record/frame.h"

namespace petri {

std::string review_text(const Review& review, const std::optional<RegressionSuite>& suite);
std::string review_json(const Review& review, const std::optional<RegressionSuite>& suite);

// `address_of` gives the replay of one of Review::games, or "".
std::string review_page(const Review& review, const std::function<std::string(std::size_t game)>& address_of);

// Writes the page, and in a folder beside it a replay of each game that it lists.
void write_review_page(const std::string& path, const Review& review);

// With who was winning, and the mistakes marked.
Film film_of(const ReviewedGame& game);

}  // namespace petri
