#include "referee/games/cellularena/replay/annotations.h"

#include <algorithm>

#include "referee/games/cellularena/replay/line_words.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr std::size_t kLongestMark = 60;

// Returns whether `line` is a well-formed annotation.
bool take_annotation(std::string_view line, int seat, const Board& board, Annotations& annotations) {
    LineWords words(line);
    const std::string_view tag = words.next();
    if (tag == "@mark") {
        const auto x = words.next_integer(0, board.width() - 1);
        const auto y = words.next_integer(0, board.height() - 1);
        if (x && y) annotations.marks.push_back({{*x, *y}, shortened(words.rest(), kLongestMark), seat});
        return x && y;
    }
    if (tag == "@value") {
        const auto value = parse_decimal(words.rest());
        if (value) annotations.value = std::clamp(*value, -1.0, 1.0);
        return value.has_value();
    }
    if (tag != "@best" || words.rest().empty()) return false;
    annotations.best.emplace_back(words.rest());
    return true;
}

}  // namespace

Annotations read_annotations(std::string_view stderr_text, int seat, const Board& board) {
    Annotations annotations;
    for (const std::string_view line : lines_of(stderr_text)) {
        if (!take_annotation(line, seat, board, annotations)) annotations.other_lines.append(line).append("\n");
    }
    return annotations;
}

}  // namespace petri
