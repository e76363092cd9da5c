#include <fmt/core.h>

#include <algorithm>

#include "referee/puzzles/blizzard/blizzard.h"
#include "referee/puzzles/common/input.h"

namespace petri::blizzard {
namespace {

void require_width(const InputLine& line, std::size_t width) {
    if (line.text.size() == width) return;
    line.fail(std::min(line.text.size(), width),
              fmt::format("this row is {} wide, but the first is {}", line.text.size(), width));
}

void require_wall(const InputLine& line, std::size_t gap, std::string_view gap_name) {
    for (std::size_t x = 0; x < std::max(line.text.size(), gap + 2); ++x) {
        if (x < line.text.size() && line.text[x] == (x == gap ? '.' : '#')) continue;
        line.fail_expecting(x, x == gap ? gap_name : "the wall, '#'");
    }
}

// Without a branch for each cell, so that the compiler checks many at once.
bool is_all_weather(std::string_view cells) {
    std::uint8_t known = 1;
    for (const char cell : cells) {
        known &=
            static_cast<std::uint8_t>((cell == '.') + (cell == '<') + (cell == '>') + (cell == '^') + (cell == 'v'));
    }
    return known != 0;
}

std::string_view interior_of(const InputLine& line, std::size_t width) {
    if (line.text.front() != '#') line.fail_expecting(0, "the wall, '#'");
    const std::string_view cells = line.text.substr(1, std::min(width, line.text.size() - 2));
    if (!is_all_weather(cells)) {
        const std::size_t wrong = cells.find_first_not_of(".<>^v");
        if (cells[wrong] == 'E')
            line.fail(1 + wrong, "the traveller has set out; give the valley as it is at the start");
        line.fail_expecting(1 + wrong, "one of . < > ^ v");
    }
    require_width(line, width + 2);
    if (line.text.back() != '#') line.fail_expecting(width + 1, "the wall, '#'");
    for (const std::size_t x : {std::size_t{1}, width}) {
        if (line.text[x] == '^' || line.text[x] == 'v') {
            line.fail(x, "no blizzard may head up or down in the column of the entrance or the exit");
        }
    }
    return cells;
}

}  // namespace

std::string without_traveller(std::string_view text) {
    std::string plain(text);
    if (plain.starts_with("#E")) plain[1] = '.';
    return plain;
}

Valley parse(std::string_view text, std::string_view source) {
    InputLines lines(text, source);
    InputLine top = lines.require("the valley's top wall");
    const std::string top_wall = without_traveller(top.text);
    top.text = top_wall;
    require_wall(top, 1, "the entrance, '.'");
    const std::size_t width = top.text.size() - 2;
    if (width > kLongestSide)
        top.fail(kLongestSide + 2, fmt::format("wider than the limit of {} columns", kLongestSide));

    Valley valley{.width = static_cast<int>(width)};
    valley.interior.reserve(text.size());
    InputLine line = lines.require("a row of the valley");
    // A valley one cell wide has rows that look like its bottom wall, so there only the end of the input tells.
    for (auto next = lines.next(); next; line = *next, next = lines.next()) {
        if (valley.height > 0 && width > 1 && line.text.starts_with("##") && line.text.ends_with("#.#")) {
            next->fail_expecting(0, "nothing after the bottom wall");
        }
        if (++valley.height > kLongestSide) line.fail(0, fmt::format("more than the limit of {} rows", kLongestSide));
        valley.interior += interior_of(line, width);
    }
    if (valley.height == 0) line.fail(0, "a valley needs at least one row between its top and bottom walls");
    require_width(line, width + 2);
    require_wall(line, width, "the exit, '.'");
    return valley;
}

}  // namespace petri::blizzard
