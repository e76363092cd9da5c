#pragma once

// Looking through a project's folders for what its build system would have been told.

#include <filesystem>
#include <string>
#include <vector>

namespace petri::cpp {

// The nearest first, and none that is hidden or in a build folder.
std::vector<std::filesystem::path> files_below(std::vector<std::filesystem::path> folders);

// The one folder below `top` in which an #include would find `header`. If there is none, throws Error with `failure`
// and advice.
std::filesystem::path folder_holding(const std::string& header, const std::filesystem::path& top,
                                     const std::string& failure);

}  // namespace petri::cpp
