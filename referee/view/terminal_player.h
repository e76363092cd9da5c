#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "referee/record/frame.h"

namespace petri {

enum class Key : std::uint8_t {
    Next,
    Previous,
    LeapForward,
    LeapBack,
    First,
    Last,
    NextBookmark,
    PreviousBookmark,
    PlayOrPause,
    Faster,
    Slower,
    ScrollUp,
    ScrollDown,
    Suspend,
    Quit,
};

// The keys among bytes read from a terminal. Others are dropped.
std::vector<Key> keys_in(std::string_view bytes);

// Lets the user step through `film` with the page's keys, until they quit. The terminal is restored on every exit.
// Returns false, having shown nothing, unless there is a terminal both to draw on and to read keys from.
bool play_in_terminal(const Film& film);

}  // namespace petri
