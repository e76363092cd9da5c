#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "referee/games/cellularena/review/review.h"

namespace petri {

struct RegressionSuite {
    std::string folder;
    std::vector<std::string> files;  // for each of the review's mistakes: its scenario, or ""
    int unconfirmed = 0;             // by the stronger search
};

// Writes a scenario for each mistake that a stronger search confirms, but for forfeits. One that the folder has
// already is left as it is.
RegressionSuite save_scenarios(const Review& review, const std::string& folder, int jobs,
                               const ShowProgress& show_progress);

}  // namespace petri
