#pragma once

// The pages of `petri serve` that are built on those which other commands write to files.

#include <string>
#include <string_view>

#include "referee/games/cellularena/review/review_queue.h"
#include "referee/record/frame.h"

namespace petri {

// A report's page, with the script and the style of a served one.
std::string with_served_parts(std::string document, bool links_home = true);

// `about` is from about_json, or "null" for a puzzle. It goes with the film, so that both are of one edition.
std::string served_replay_page(const Film& film, std::string_view about);
std::string served_run_page(const std::string& folder, const GameShelf& shelf);
std::string served_review_page(const Review& review);

// Its script begins the review, shows `review_progress_json`, and goes on to the report.
std::string review_waiting_page(const std::string& name);
std::string review_progress_json(const ReviewQueue::Job& job);

std::string problem_page(std::string_view problem);

}  // namespace petri
