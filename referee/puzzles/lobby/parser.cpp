// The order of a route's steps does not matter, so tidy text is read by counting letters, 64 at a time:
// y is the number of s less that of n, and x counts each e that follows no s, less each w that follows no n.
// Any other text is walked step by step, which also finds what is wrong with it.

#include "referee/puzzles/common/input.h"
#include "referee/puzzles/common/vectors.h"
#include "referee/puzzles/lobby/lobby.h"

namespace petri::lobby {
namespace {

// Tidy text is well-formed routes and nothing else, each with its line end.
class TidyReader {
public:
    std::optional<Flips> read(std::string_view text) {
        if (!text.ends_with('\n')) return std::nullopt;
        flips_.reserve(text.size() / 16);
        for (; text.size() >= kWordBits; text.remove_prefix(kWordBits)) {
            if (!read_block(&text.front(), ~Word{0})) return std::nullopt;
        }
        std::array<char, kWordBits> tail{};
        text.copy(tail.data(), text.size());
        if (!read_block(tail.data(), (Word{1} << text.size()) - 1)) return std::nullopt;
        return std::move(flips_);
    }

private:
    // The places that follow those in `letters`; `carry` links one block to the next.
    static Word following(Word letters, Word& carry) {
        return letters << 1 | std::exchange(carry, letters >> (kWordBits - 1));
    }

    bool read_block(const char* block, Word present) {
        const Word e = positions_of('e', block);
        const Word w = positions_of('w', block);
        const Word n = positions_of('n', block);
        const Word s = positions_of('s', block);
        const Word ends = positions_of('\n', block);
        const Word after_n = following(n, n_carry_);
        const Word after_s = following(s, s_carry_);
        const Word blank_lines = ends & following(ends, end_carry_);
        if ((e | w | n | s | ends) != present || ((after_n | after_s) & ~(e | w)) != 0 || blank_lines != 0)
            return false;

        const Word right = e & ~after_s;
        const Word left = w & ~after_n;
        const auto walk = [&](Word letters) {
            tile_.x += std::popcount(right & letters) - std::popcount(left & letters);
            tile_.y += std::popcount(s & letters) - std::popcount(n & letters);
        };
        Word unread = present;
        for (Word rest = ends; rest != 0; rest &= rest - 1) {
            const Word through_end = rest ^ (rest - 1);
            walk(unread & through_end);
            unread &= ~through_end;
            flips_.push_back(std::exchange(tile_, {}));
        }
        walk(unread);
        return true;
    }

    Flips flips_;
    Coord tile_;
    Word n_carry_ = 0;
    Word s_carry_ = 0;
    Word end_carry_ = 1;
};

Coord end_of_route(const InputLine& line) {
    Coord tile;
    const std::string_view route = line.text;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const std::size_t start = i;
        const int down = (route[i] == 's') - (route[i] == 'n');
        if (down != 0) ++i;
        if (i == route.size() || (route[i] != 'e' && route[i] != 'w')) {
            line.fail_expecting(start, "a step (e, w, ne, nw, se or sw)");
        }
        tile.x += route[i] == 'e' ? down <= 0 : -(down >= 0);
        tile.y += down;
    }
    return tile;
}

}  // namespace

Flips parse(std::string_view text, std::string_view source) {
    if (auto flips = vectorised([&] { return TidyReader().read(text); })) return std::move(*flips);
    InputLines lines(text, source);
    Flips flips{end_of_route(lines.require("a route"))};
    while (const auto line = lines.next()) flips.push_back(end_of_route(*line));
    return flips;
}

}  // namespace petri::lobby
