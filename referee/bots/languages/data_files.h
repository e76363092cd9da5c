#pragma once

// A source plays as one file, as on the site, and so is parted from any data that it keeps beside itself.

#include <filesystem>
#include <string_view>

namespace petri {

bool looks_beside_itself(std::string_view code);

// Throws Error, or a bot that falls back on defaults would be rated on those with no sign of it.
void refuse_data_beside(const std::filesystem::path& source);

}  // namespace petri
