#pragma once

#include <optional>
#include <string>

#include "referee/tuning/tuner.h"

namespace petri {

// Empty unless games were forfeited.
std::string tuning_caution(const Tuner& tuner);

// `check` is the result against the start, once that has been played.
std::string tuning_text(const Tuner& tuner, const std::optional<Standings>& check);
std::string tuning_json(const Tuner& tuner, const std::optional<Standings>& check);
std::string tuning_page(const Tuner& tuner, const std::optional<Standings>& check);

}  // namespace petri
