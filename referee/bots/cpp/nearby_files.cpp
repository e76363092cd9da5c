#include "referee/bots/cpp/nearby_files.h"

#include <fmt/core.h>

#include <set>

#include "referee/bots/cpp/compiler.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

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

fs::path folder_holding(const std::string& header, const fs::path& top, const std::string& failure) {
    const std::string ending = "/" + header;
    std::vector<std::string> found;
    std::string advice = "If that header is your own, name its folder: petri submission MAIN -I FOLDER";
    for (const std::string file : files_below({top})) {
        if (file.ends_with(ending)) {
            found.push_back(file);
        } else if (upper_case(file).ends_with(upper_case(ending))) {
            advice = fmt::format("There is {}, but on Linux the case of a name's letters counts.", shown(file));
        }
    }
    if (found.size() == 1) return found[0].substr(0, found[0].size() - ending.size());
    if (found.size() > 1) {
        advice = fmt::format("It may be {} or {}; name its folder: petri submission MAIN -I FOLDER", shown(found[0]),
                             shown(found[1]));
    }
    throw Error(failure + advice);
}

}  // namespace petri::cpp
