#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/record/frame.h"
#include "shared/game/board.h"

namespace petri {

// What a bot said to the replay in one turn's stderr. docs/replays.md has the lines.
struct Annotations {
    std::vector<Mark> marks;        // @mark X Y TEXT
    std::optional<double> value;    // @value V: from -1 to 1, as the bot's own seat sees it
    std::vector<std::string> best;  // @best TEXT
    std::string other_lines;        // with any malformed line, so that its author sees it
};

Annotations read_annotations(std::string_view stderr_text, int seat, const Board& board);

}  // namespace petri
