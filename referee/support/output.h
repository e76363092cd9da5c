#pragma once

#include <string>
#include <string_view>

namespace petri {

// Each of these throws Error, naming the file and the cause.

// Replaces the file whole or not at all, and makes its folder if need be. "-" is stdout.
void write_file(const std::string& path, std::string_view content);

// Fails now if write_file would, so that no work is done whose result could not be kept.
void require_writable(const std::string& path);

void write_all(int descriptor, std::string_view content, const std::string& name);

// Writes a result to stdout.
void print(std::string_view text);

// Whether `descriptor` is a terminal that can be redrawn, and whether colour is wanted there.
bool is_terminal(int descriptor);
bool wants_colour(int descriptor);

}  // namespace petri
