#pragma once

#include <limits>

namespace petri {

// Whether `descriptor` is a terminal that can be redrawn, and whether colour is wanted there.
bool is_terminal(int descriptor);
bool wants_colour(int descriptor);

// In characters. The default is no limit.
struct ScreenSize {
    int columns = std::numeric_limits<int>::max();
    int lines = std::numeric_limits<int>::max();

    bool operator==(const ScreenSize&) const = default;
};

// 80 x 24 if the terminal does not tell.
ScreenSize screen_size(int descriptor);

}  // namespace petri
