#include <fmt/core.h>

#include <algorithm>

#include "referee/puzzles/common/input.h"
#include "referee/puzzles/octopus/octopus.h"

namespace petri::octopus {

Cavern parse(std::string_view text, std::string_view source) {
    InputLines lines(text, source);
    Cavern cavern;
    for (std::optional line = lines.require("a row of digits"); line; line = lines.next()) {
        const std::string_view row = line->text;
        const auto* wrong = std::ranges::find_if(row, [](char level) { return level < '0' || level > '9'; });
        if (wrong != row.end()) line->fail_expecting(wrong - row.begin(), "a digit");
        if (row.size() > kLongestSide) {
            line->fail(kLongestSide, fmt::format("wider than the limit of {} columns", kLongestSide));
        }
        if (++cavern.height > kLongestSide) line->fail(0, fmt::format("more than the limit of {} rows", kLongestSide));
        const int width = static_cast<int>(row.size());
        if (cavern.height == 1) cavern.width = width;
        if (width != cavern.width) {
            line->fail(std::min(width, cavern.width),
                       fmt::format("this row is {} wide, but the first is {}", width, cavern.width));
        }
        cavern.levels += row;
    }
    return cavern;
}

}  // namespace petri::octopus
