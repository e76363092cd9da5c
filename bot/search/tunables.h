#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "bot/search/tuning.h"

namespace petri {

// The names that `--set` knows.
constexpr std::array<std::pair<std::string_view, float Tuning::*>, 12> kTunables{{
    {"exploration", &Tuning::exploration},
    {"least_spread", &Tuning::least_spread},
    {"temperature", &Tuning::temperature},
    {"root_temperature", &Tuning::root_temperature},
    {"untried_penalty", &Tuning::untried_penalty},
    {"hint_visits", &Tuning::hint_visits},
    {"recency", &Tuning::recency},
    {"open_after", &Tuning::open_after},
    {"probe_after", &Tuning::probe_after},
    {"probe_temperature", &Tuning::probe_temperature},
    {"least_probed_prior", &Tuning::least_probed_prior},
    {"choice_temperature", &Tuning::choice_temperature},
}};

}  // namespace petri
