#pragma once

// Brings in the whole JSON library: include it from .cpp files only.

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "referee/support/json.h"

namespace petri {

// Valid JSON on one line, whatever bytes its strings hold.
inline std::string to_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

inline double to_thousandth(double value) { return std::round(value * 1000) / 1000; }

template <typename T>
Json value_or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace petri
