#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace petri {

// Wraps text in a terminal's colour codes, or leaves it plain.
class Pen {
public:
    explicit Pen(bool colour) : colour_(colour) {}

    bool has_colour() const { return colour_; }

    std::string bold(std::string_view text) const { return styled("1", text); }
    std::string faint(std::string_view text) const { return styled("38;5;244", text); }
    std::string solid(std::string_view text) const { return styled("38;5;242;48;5;241", text); }
    std::string alarm(std::string_view text) const { return styled("31", text); }
    std::string of_side(int side, std::string_view text) const;
    std::string on_side(int side, std::string_view text) const;
    std::string of_colour(std::uint32_t rgb, std::string_view text) const;
    std::string on_colour(std::uint32_t rgb, std::string_view text) const;

private:
    std::string styled(std::string_view code, std::string_view text) const;

    bool colour_;
};

}  // namespace petri
