#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include "bot/search/tuning.h"

namespace petri {

struct TunableRange {
    double lowest;
    double highest;
    std::string_view in_words;

    float checked(std::string_view name, double value) const {
        if (value >= lowest && value <= highest) return float(value);
        throw std::runtime_error(std::string(name) + " must be " + std::string(in_words));
    }
};

constexpr TunableRange kWeightRange{0, 1e6, "from 0 to 1000000"};
constexpr TunableRange kDivisorRange{1e-6, 1e6, "from 0.000001 to 1000000"};

struct Tunable {
    std::string_view name;
    float Tuning::* member;
    TunableRange range;
};

// What `--set` can change.
constexpr std::array<Tunable, 9> kTunables{{
    {"exploration", &Tuning::exploration, kWeightRange},
    {"least_spread", &Tuning::least_spread, kDivisorRange},
    {"temperature", &Tuning::temperature, kDivisorRange},
    {"root_temperature", &Tuning::root_temperature, kDivisorRange},
    {"untried_penalty", &Tuning::untried_penalty, kWeightRange},
    {"recency", &Tuning::recency, kDivisorRange},
    {"choice_temperature", &Tuning::choice_temperature, kDivisorRange},
    {"history_weight", &Tuning::history_weight, {0, 4, "from 0 to 4"}},
    {"history_kept", &Tuning::history_kept, {0, 1, "from 0 to 1"}},
}};

}  // namespace petri
