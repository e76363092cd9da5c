#include "referee/runs/tuning/parameter_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/support/json_writer.h"

namespace petri {
namespace {

constexpr std::string_view kParametersFormat = "petri-parameters";
constexpr int kParametersVersion = 1;
constexpr std::size_t kMostParameters = 100;
constexpr double kLargestValue = 1e12;

Parameter parse_parameter(const JsonValue& json) {
    json.allow_only({"name", "start", "min", "max", "step", "integer"});
    const auto integer = json.find("integer");
    Parameter parameter{.name = json.at("name").string(), .is_integer = integer && integer->boolean()};
    if (parameter.name.empty() || parameter.name.find_first_of("= \t\n") != std::string::npos) {
        json.at("name").fail("a name is one word, with no =");
    }
    const auto value = [&](const char* key) {
        const double number =
            parameter.is_integer ? static_cast<double>(json.at(key).integer64()) : json.at(key).number();
        if (std::abs(number) > kLargestValue) json.at(key).fail(fmt::format("the limit is ±{:g}", kLargestValue));
        return number;
    };
    parameter.start = value("start");
    parameter.lowest = value("min");
    parameter.highest = value("max");
    const double range = parameter.highest - parameter.lowest;
    if (range < 1 / kLargestValue) json.fail("min must be below max");
    if (parameter.start < parameter.lowest || parameter.start > parameter.highest)
        json.fail("start must be from min to max");
    parameter.step = parameter.is_integer ? std::max(std::round(range / 10), 1.0) : range / 10;
    if (json.find("step")) parameter.step = value("step");
    if (parameter.step <= 0 || parameter.step > range) json.fail("step must be above 0, and no more than max - min");
    return parameter;
}

}  // namespace

std::vector<Parameter> parse_parameters(const JsonValue& json) {
    json.require_format(kParametersFormat, kParametersVersion);
    json.allow_only({"format", "version", "parameters"});
    const std::vector<JsonValue> items = json.at("parameters").items();
    if (items.empty() || items.size() > kMostParameters)
        json.at("parameters").fail(fmt::format("expected 1 to {}", kMostParameters));
    std::vector<Parameter> parameters;
    for (const JsonValue& item : items) {
        parameters.push_back(parse_parameter(item));
        if (std::ranges::count(parameters, parameters.back().name, &Parameter::name) > 1)
            item.fail("this name is given twice");
    }
    return parameters;
}

std::string parameters_text(const std::vector<Parameter>& parameters) {
    Json json{{"format", kParametersFormat}, {"version", kParametersVersion}};
    for (const auto& [name, start, lowest, highest, step, is_integer] : parameters) {
        json["parameters"].push_back({{"name", name},
                                      {"start", start},
                                      {"min", lowest},
                                      {"max", highest},
                                      {"step", step},
                                      {"integer", is_integer}});
    }
    return to_text(json) + "\n";
}

// To a thousandth of the step, or finer where that would leave the range or change the start. It never has an
// exponent, which not every bot would read.
std::string value_text(const Parameter& parameter, double value) {
    constexpr int kMostDecimals = 20;
    if (parameter.is_integer) return fmt::format("{:.0f}", value + 0.0);
    const int fewest = std::clamp(3 - static_cast<int>(std::floor(std::log10(parameter.step))), 0, kMostDecimals);
    for (int decimals = fewest;; ++decimals) {
        std::string text = fmt::format("{:.{}f}", value + 0.0, decimals);
        const double sent = std::stod(text);
        const bool is_faithful =
            value == parameter.start ? sent == value : sent >= parameter.lowest && sent <= parameter.highest;
        if (is_faithful || sent == value || decimals == kMostDecimals) return text;
    }
}

std::vector<std::string> assignments(const std::vector<Parameter>& parameters, const Values& values) {
    std::vector<std::string> assigned(parameters.size());
    for (std::size_t i = 0; i < parameters.size(); ++i)
        assigned[i] = parameters[i].name + "=" + value_text(parameters[i], values[i]);
    return assigned;
}

std::vector<std::string> set_arguments(const std::vector<std::string>& assigned) {
    std::vector<std::string> arguments;
    for (const std::string& assignment : assigned) arguments.insert(arguments.end(), {"--set", assignment});
    return arguments;
}

}  // namespace petri
