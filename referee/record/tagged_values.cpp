#include "referee/record/tagged_values.h"

#include <cstdint>

#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// Removes "[inside]" from the start of `line`.
std::optional<std::string_view> take_bracket(std::string_view& line) {
    const std::size_t end = line.find(']');
    if (!line.starts_with('[') || end == std::string::npos) return std::nullopt;
    const std::string_view inside = line.substr(1, end - 1);
    line.remove_prefix(end + 1);
    return inside;
}

std::optional<TaggedValue> tagged_value_in(std::string_view line) {
    const std::string tag = upper_case(take_bracket(line).value_or(""));
    if (tag != "TDATA" && tag != "PDATA" && tag != "PDATA+") return std::nullopt;
    TaggedValue tagged{.is_of_player = tag != "TDATA", .is_summed = tag == "PDATA+"};
    if (const auto turn = take_bracket(line)) {
        const auto number = parse_integer(*turn);
        if (!number || *number < 0 || *number > UINT16_MAX) return std::nullopt;  // cgarena would refuse the game
        tagged.turn = static_cast<int>(*number);
    }
    const std::size_t equals = line.find('=');
    if (equals == std::string::npos) return std::nullopt;
    tagged.name = trimmed(line.substr(0, equals));
    tagged.value = trimmed(line.substr(equals + 1));
    if (tagged.name.empty() || tagged.value.empty()) return std::nullopt;
    return tagged;
}

}  // namespace

std::vector<TaggedValue> tagged_values(const std::vector<std::string_view>& stderr_by_turn) {
    // What a bot prints just after its answer may be read partly in this turn and partly in the next.
    std::string printed;
    for (const std::string_view text : stderr_by_turn) {
        if (text.starts_with("[PDATA") || text.starts_with("[TDATA")) printed += '\n';
        printed += text;
    }
    std::vector<TaggedValue> values;
    for (const std::string_view line : lines_of(printed)) {
        if (auto tagged = tagged_value_in(trimmed(line))) values.push_back(std::move(*tagged));
    }
    return values;
}

bool is_tag(std::string_view line) { return tagged_value_in(trimmed(line)).has_value(); }

std::string_view first_word_of(std::string_view value) { return value.substr(0, value.find_first_of(" \t")); }

std::optional<double> number_in_tag(std::string_view value) { return parse_decimal(first_word_of(value)); }

}  // namespace petri
