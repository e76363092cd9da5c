#include "referee/puzzles/common/input.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {

void InputLine::fail(std::size_t index, std::string_view cause) const {
    throw error_at(source, number, static_cast<long>(index) + 1, cause);
}

void InputLine::fail_expecting(std::size_t index, std::string_view what) const {
    constexpr std::size_t kShown = 16;
    const std::string found = index < text.size() ? quote(shortened(text.substr(index), kShown)) : "the line's end";
    fail(index, fmt::format("expected {}, found {}", what, found));
}

std::optional<InputLine> InputLines::next() {
    while (!rest_.empty()) {
        const std::string_view line = take_line(rest_);
        ++lines_read_;
        if (line.empty()) continue;
        last_.text = line;
        last_.number = lines_read_;
        return last_;
    }
    return std::nullopt;
}

InputLine InputLines::require(std::string_view what) {
    if (const auto line = next()) return *line;
    throw error_at(last_.source, last_.number + 1, 1, fmt::format("expected {}, found the end of the input", what));
}

}  // namespace petri
