#pragma once

#include <filesystem>
#include <string>

namespace petri {

// Words that change whenever the file does; the first changes only if it is replaced. Empty unless it is a plain file.
std::string stamp_of(const std::filesystem::path& file);

}  // namespace petri
