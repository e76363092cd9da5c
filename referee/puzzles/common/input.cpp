#include "referee/puzzles/common/input.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// What is copied along with an example from a puzzle's page or a write-up.
bool is_caption(std::string_view line) {
    return line == "Initial state:" || line == "Before any steps:" || line.starts_with("```");
}

}  // namespace

void InputLine::fail(std::size_t index, std::string_view cause) const {
    throw error_at(source, number, static_cast<long>(indent + index) + 1, cause);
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
        const std::size_t indent = line.find_first_not_of(" \t");
        if (indent == std::string::npos || is_caption(line.substr(indent))) continue;
        last_.text = line.substr(indent);
        last_.indent = indent;
        last_.number = lines_read_;
        return last_;
    }
    return std::nullopt;
}

InputLine InputLines::require(std::string_view what) {
    if (const auto line = next()) return *line;
    fail_at_end(what);
}

void InputLines::fail_at_end(std::string_view what) const {
    throw error_at(last_.source, last_.number + 1, 1, fmt::format("expected {}, found the end of the input", what));
}

}  // namespace petri
