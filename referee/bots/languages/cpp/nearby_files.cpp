#include "referee/bots/languages/cpp/nearby_files.h"

#include <set>
#include <string>

namespace petri::cpp {
namespace {

namespace fs = std::filesystem;

// A main file may well stand in a home folder.
constexpr int kMostEntriesSearched = 20'000;

bool is_not_for_sources(const fs::path& folder) {
    const std::string name = folder.filename();
    std::error_code unreadable;
    return name.starts_with('.') || name == "node_modules" || fs::exists(folder / "CMakeCache.txt", unreadable);
}

}  // namespace

std::vector<fs::path> files_below(std::vector<fs::path> folders) {
    std::vector<fs::path> files;
    std::set<fs::path> seen;
    for (std::size_t i = 0; i < folders.size() && seen.size() < kMostEntriesSearched; ++i) {
        std::error_code unreadable;
        for (const auto& entry : fs::directory_iterator(fs::path(folders[i]), unreadable)) {
            if (!seen.insert(entry.path()).second) continue;
            if (entry.is_regular_file(unreadable)) files.push_back(entry.path());
            if (entry.is_directory(unreadable) && !entry.is_symlink() && !is_not_for_sources(entry.path()))
                folders.push_back(entry.path());
        }
    }
    return files;
}

}  // namespace petri::cpp
