#pragma once

#include <string>
#include <vector>

#include "referee/statistics/spsa.h"
#include "referee/support/json_reader.h"

namespace petri {

// docs/tuning.md has the format.
std::vector<Parameter> parse_parameters(const JsonValue& json);
std::string parameters_text(const std::vector<Parameter>& parameters);

// A value as the bot is given it.
std::string value_text(const Parameter& parameter, double value);

// NAME=VALUE for each.
std::vector<std::string> assignments(const std::vector<Parameter>& parameters, const Values& values);

// With --set before each.
std::vector<std::string> set_arguments(const std::vector<std::string>& assigned);

}  // namespace petri
