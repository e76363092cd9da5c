#pragma once

#include <cstdint>
#include <string_view>

namespace petri {

enum class Verbosity : std::uint8_t { Quiet, Normal, Verbose };

void set_verbosity(Verbosity verbosity);
bool is_quiet();

// Lines on stderr, from any thread. A message may hold a bot's text: its control characters are spelt out.
void log_detail(std::string_view message);
void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

}  // namespace petri
