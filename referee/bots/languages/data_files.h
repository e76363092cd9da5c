#pragma once

// A source plays as one file, as on the site, and so is parted from any data that it keeps beside itself.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace petri {

// Whatever stands between quotes in code of any language, and so may name a file.
std::vector<std::string> quoted_texts_in(const std::string& code);

bool looks_beside_itself(std::string_view code);

// Throws Error, or a bot that falls back on defaults would be rated on those with no sign of it.
void refuse_data_beside(const std::filesystem::path& source);

}  // namespace petri
