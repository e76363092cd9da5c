#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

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

}  // namespace petri
