#include "referee/puzzles/common/input.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/support/text.h"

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
        std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        ++lines_read_;
        while (line.ends_with(' ') || line.ends_with('\t') || line.ends_with('\r')) line.remove_suffix(1);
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
