#pragma once

#include <filesystem>
#include <vector>

namespace petri::cpp {

// The nearest first, and none that is hidden or in a build folder.
std::vector<std::filesystem::path> files_below(std::vector<std::filesystem::path> folders);

}  // namespace petri::cpp
