#pragma once

#include <string>
#include <string_view>

#include "shared/game/board.h"

namespace petri {

constexpr int kLargestInMap = 1'000'000;

struct NumberedLine {
    int number = 0;
    std::string_view text;
};

// The words of one line of a map file. An error points at the word last taken.
class MapWords {
public:
    MapWords(NumberedLine line, const std::string& file) : line_(line), file_(file) {}

    int line_number() const { return line_.number; }
    int words_left() const;

    // Empty at the line's end.
    std::string_view word();
    int number(std::string_view what, int lowest, int highest);
    Coord cell(const Board& board);
    void require_end();

    [[noreturn]] void fail(std::string_view cause) const;

private:
    NumberedLine line_;
    const std::string& file_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
};

}  // namespace petri
