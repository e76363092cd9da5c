#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/runs/tuning/tuner.h"

namespace petri {

// About how large a gain so many pairs can show.
std::string tuning_outlook(int pairs, int check_pairs);

// `check` is the result against the start, once that has been played.
std::vector<std::string> tuning_cautions(const TuningRun& tuning, const std::optional<Standings>& check);
std::string tuning_text(const TuningRun& tuning, const std::optional<Standings>& check);
std::string tuning_json(const TuningRun& tuning, const std::optional<Standings>& check);
std::string tuning_page(const TuningRun& tuning, const std::optional<Standings>& check);

}  // namespace petri
