#pragma once

// Weights are stored as the C++ header that the bot includes, so any version that was ever shipped can be read back.

#include <memory>
#include <string>

#include "bot/evaluation/weights.h"

namespace petri {

std::u16string pack_weights(const Weights& weights);

std::string weights_header(const Weights& weights);

// Weights for fewer features get zeros for the rest. Throws Error if the file is not such a header, or its networks
// differ in any other way.
std::unique_ptr<Weights> read_weights(const std::string& path);

}  // namespace petri
