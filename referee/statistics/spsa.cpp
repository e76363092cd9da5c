#include "referee/statistics/spsa.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace petri {
namespace {

// A won game moves a parameter by this part of its step at first, and less later. The decay does not depend on
// the run's length, so that a run can be extended. Stored runs are replayed with these numbers.
constexpr double kFirstRate = 0.04;
constexpr double kTrialsBeforeDecay = 200;
constexpr double kDecay = 0.602;

}  // namespace

Spsa::Spsa(std::vector<Parameter> parameters, std::int64_t seed)
    : parameters_(std::move(parameters)), seed_(seed), history_(1) {
    for (const Parameter& parameter : parameters_) history_[0].push_back(parameter.start);
}

Values Spsa::probe(std::int64_t trial, int side) const {
    Values values = history_.back();
    const std::vector<int> signs = directions(trial);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] += side * signs[i] * parameters_[i].step;
    return made_legal(values);
}

void Spsa::learn(double lead) {
    const std::int64_t trial = std::ssize(history_) - 1;
    const double rate = kFirstRate / std::pow(1 + trial / kTrialsBeforeDecay, kDecay);
    const std::vector<int> signs = directions(trial);
    Values values = history_.back();
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Parameter& parameter = parameters_[i];
        values[i] =
            std::clamp(values[i] + rate * lead * signs[i] * parameter.step, parameter.lowest, parameter.highest);
    }
    history_.push_back(values);
}

Values Spsa::result() const {
    Values mean(parameters_.size());
    const std::size_t first = history_.size() / 2;
    for (std::size_t trial = first; trial < history_.size(); ++trial) {
        for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += history_[trial][i] / (history_.size() - first);
    }
    return made_legal(mean);
}

std::vector<int> Spsa::directions(std::int64_t trial) const {
    std::seed_seq seeds{seed_, seed_ >> 32, trial};
    std::vector<std::uint32_t> bits(parameters_.size());
    seeds.generate(bits.begin(), bits.end());
    std::vector<int> signs(bits.size());
    std::ranges::transform(bits, signs.begin(), [](std::uint32_t word) { return word >> 31 == 0 ? 1 : -1; });
    return signs;
}

Values Spsa::made_legal(Values values) const {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Parameter& parameter = parameters_[i];
        values[i] =
            std::clamp(parameter.is_integer ? std::round(values[i]) : values[i], parameter.lowest, parameter.highest);
    }
    return values;
}

}  // namespace petri
