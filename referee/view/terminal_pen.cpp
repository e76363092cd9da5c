#include "referee/view/terminal_pen.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/record/frame.h"

namespace petri {
namespace {

// Blue and orange, which colour-blind eyes tell apart, and teal for anyone else.
int shade_of_side(int side) {
    if (side == 0) return 39;
    return side == 1 ? 208 : 37;
}

// The nearest shade in the 6 x 6 x 6 cube that every colour terminal has.
int shade_of(std::uint32_t rgb) {
    const auto level = [rgb](int shift) {
        const int value = static_cast<int>((rgb >> shift) & 0xFF);
        return value < 48 ? 0 : std::max(1, (value - 35) / 40);
    };
    return 16 + 36 * level(16) + 6 * level(8) + level(0);
}

bool is_bright(std::uint32_t rgb) { return 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 0xFF) + (rgb & 0xFF) > 1280; }

}  // namespace

std::string Pen::of_side(int side, std::string_view text) const {
    return side == kNoSide ? std::string(text) : styled(fmt::format("38;5;{}", shade_of_side(side)), text);
}

std::string Pen::on_side(int side, std::string_view text) const {
    return styled(fmt::format("38;5;16;48;5;{}", shade_of_side(side)), text);
}

std::string Pen::of_colour(std::uint32_t rgb, std::string_view text) const {
    return styled(fmt::format("1;38;5;{}", shade_of(rgb)), text);
}

std::string Pen::on_colour(std::uint32_t rgb, std::string_view text) const {
    return styled(fmt::format("38;5;{};48;5;{}", is_bright(rgb) ? 16 : 231, shade_of(rgb)), text);
}

std::string Pen::styled(std::string_view code, std::string_view text) const {
    return colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

}  // namespace petri
