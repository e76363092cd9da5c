#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace petri {

// Splits a command line as a POSIX shell does, with quotes and backslashes. Nothing is expanded or run.
std::vector<std::string> split_words(std::string_view line);

// The line that split_words turns into `words`.
std::string joined_words(const std::vector<std::string>& words);

}  // namespace petri
