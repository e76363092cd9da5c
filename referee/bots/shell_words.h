#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace petri {

// Splits a command line as a POSIX shell does, with quotes and backslashes. Nothing is expanded or run.
std::vector<std::string> split_words(std::string_view line);

}  // namespace petri
