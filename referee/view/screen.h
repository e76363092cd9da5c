#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "referee/record/frame.h"

namespace petri {

// Drawing on the terminal on stdout, for the terminal player and for a game that is watched as it is played.

// The cursor is hidden and long lines are cut off while a picture is up.
constexpr std::string_view kBeginDrawing = "\x1b[?25l\x1b[?7l";
constexpr std::string_view kEndDrawing = "\x1b[0m\x1b[?7h\x1b[?25h";
constexpr std::string_view kEraseBelow = "\x1b[J";

// At most `count` lines of `text` from line `first` on, each erasing what it is written over.
std::string overwriting_lines(std::string_view text, int first, int count);

// For a destructor: a terminal that has gone needs no restoring.
void print_if_possible(std::string_view text) noexcept;

// Whether `descriptor` (-1 for none) became readable within `patience`. Throws Interrupted.
bool wait_for_input(int descriptor, std::chrono::milliseconds patience);

// Shows frames on stdout as they are made. On a terminal each replaces the one before, at a pace that can be
// watched, and the last stays. In a pipe they follow one another without delay.
class LiveScreen {
public:
    // Throws Interrupted. The terminal is as it was between calls, so nothing is left to restore.
    void show(const Film& film, const Frame& frame);

private:
    void wait_for_turn();

    int frames_shown_ = 0;
    int lines_shown_ = 0;
    std::chrono::steady_clock::time_point next_due_;
};

}  // namespace petri
