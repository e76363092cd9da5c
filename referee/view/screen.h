#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace petri {

// What the two full-screen views share. All of it is about the terminal on stdout.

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

}  // namespace petri
