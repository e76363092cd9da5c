#pragma once

// A file of weights is the C++ header that the bot includes. Comments at its top say which networks they are for, and
// how much training they have had. See docs/training.md.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "bot/evaluation/weights.h"

namespace petri {

constexpr std::size_t kLargestWeightsFile = 1 << 20;
constexpr std::int64_t kMostCounted = 1'000'000'000'000;  // of games, seconds or steps in a file

struct Experience {
    std::int64_t games = 0;
    std::int64_t core_seconds = 0;
};

struct WeightsFile {
    std::unique_ptr<Weights> weights;  // with zeros for the inputs that were added since
    Experience experience;             // none, in version 2
    bool is_for_other_features = false;
};

std::u16string pack_weights(const Weights& weights);
std::string weights_text(const Weights& weights, const Experience& experience = {});

// These throw std::runtime_error, naming `path` and the cause.

// Takes any weights that the networks can grow from, as a start for training.
WeightsFile parse_weights(const std::string& text, const std::string& path);
WeightsFile read_weights(const std::string& path);
// Also refuses those that were trained on other features, and would play badly.
WeightsFile read_weights_to_play(const std::string& path);

}  // namespace petri
