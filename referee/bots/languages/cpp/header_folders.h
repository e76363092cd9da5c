#pragma once

// Where a project's headers are. Its build system is told that; we have only the files to go by.

#include <filesystem>
#include <string>
#include <vector>

#include "referee/bots/languages/cpp/expansion.h"

namespace petri::cpp {

// The files in and below `folders`: the nearest first, and none that is hidden or in a build folder.
std::vector<std::filesystem::path> files_below(std::vector<std::filesystem::path> folders);

struct HeaderFolders {
    std::vector<std::filesystem::path> first;  // ahead of the system's, as with -I
    std::vector<std::filesystem::path>
        last;                   // behind them, or a project's time.h would be taken by the standard headers
    std::filesystem::path top;  // of the project

    // Adds the only folder below `top` that has the header. If there is none, throws Error with `failure` and advice.
    void add_one_for(const std::string& header, const std::string& failure);

    // If the system's header was read for the project's own, as happens to "search.h", puts its folder first.
    bool promote_for(const Expansion& source);
};

}  // namespace petri::cpp
