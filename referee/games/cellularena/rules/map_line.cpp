#include "referee/games/cellularena/rules/map_line.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {

int MapWords::words_left() const {
    int count = 0;
    for (MapWords rest = *this; !rest.word().empty();) ++count;
    return count;
}

std::string_view MapWords::word() {
    constexpr std::string_view kSeparators = " \t,;:=()";
    start_ = std::min(line_.text.find_first_not_of(kSeparators, end_), line_.text.size());
    end_ = std::min(line_.text.find_first_of(kSeparators, start_), line_.text.size());
    return line_.text.substr(start_, end_ - start_);
}

int MapWords::number(std::string_view what, int lowest, int highest) {
    const auto value = parse_integer(word());
    if (!value || *value < lowest || *value > highest) {
        fail(fmt::format("expected {}, from {} to {}", what, lowest, highest));
    }
    return static_cast<int>(*value);
}

Coord MapWords::cell(const Board& board) {
    return {number("an x", 0, board.width() - 1), number("a y", 0, board.height() - 1)};
}

void MapWords::require_end() {
    if (const std::string_view extra = word(); !extra.empty()) fail("unexpected " + quote(extra));
}

void MapWords::fail(std::string_view cause) const {
    throw error_at(file_, line_.number, static_cast<long>(start_) + 1, cause);
}

}  // namespace petri
