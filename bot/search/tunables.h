#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "bot/search/tuning.h"

namespace petri {

// The names that `--set` knows.
constexpr std::array<std::pair<std::string_view, float Tuning::*>, 9> kTunables{{
    {"exploration", &Tuning::exploration},
    {"least_spread", &Tuning::least_spread},
    {"temperature", &Tuning::temperature},
    {"root_temperature", &Tuning::root_temperature},
    {"untried_penalty", &Tuning::untried_penalty},
    {"recency", &Tuning::recency},
    {"choice_temperature", &Tuning::choice_temperature},
    {"guessing_share", &Tuning::guessing_share},
    {"trust", &Tuning::trust},
}};

}  // namespace petri
