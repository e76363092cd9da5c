#include "referee/bots/languages/cpp/header_folders.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "referee/bots/languages/one_file.h"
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

std::vector<fs::path> folders_holding(const std::string& header, const std::vector<fs::path>& files) {
    std::vector<fs::path> folders;
    for (const std::string file : files) {
        if (file.ends_with("/" + header)) folders.emplace_back(file.substr(0, file.size() - header.size() - 1));
    }
    return folders;
}

// People write these in quotes and mean the system's. A file of the name that is deep in the folder is another
// project's.
bool is_well_known(const std::string& header) {
    constexpr std::array kNames{"assert.h", "bits/stdc++.h", "limits.h", "math.h", "stdint.h",
                                "stdio.h",  "stdlib.h",      "string.h", "time.h"};
    return !header.ends_with(".h") || std::ranges::count(kNames, header) > 0;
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

void HeaderFolders::add_one_for(const std::string& header, const std::string& failure) {
    const std::vector<fs::path> files = files_below({top});
    const std::vector<fs::path> found = folders_holding(header, files);
    if (found.size() == 1 && std::ranges::count(last, found[0]) == 0) {
        last.push_back(found[0]);
        return;
    }
    if (found.size() > 1) {
        throw Error(fmt::format("{}It may be {} or {}; name its folder: petri submission MAIN -I FOLDER", failure,
                                as_user_sees(found[0] / header), as_user_sees(found[1] / header)));
    }
    for (const fs::path& file : files) {
        if (found.empty() && upper_case(file.native()).ends_with(upper_case("/" + header)))
            throw Error(fmt::format("{}There is {}, but on Linux the case of a name's letters counts.", failure,
                                    as_user_sees(file)));
    }
    throw Error(failure + "If that header is your own, name its folder: petri submission MAIN -I FOLDER");
}

bool HeaderFolders::promote_for(const Expansion& source) {
    for (const Reading& reading : source.readings) {
        for (const Include& include : reading.includes) {
            if (!include.is_system || !include.is_quoted) continue;
            const auto has_it = [&](const fs::path& folder) { return is_regular_file(folder / include.name); };
            std::vector<fs::path> found;
            std::ranges::copy_if(last, std::back_inserter(found), has_it);
            const bool is_near = !found.empty();
            if (!is_near && !is_well_known(include.name)) found = folders_holding(include.name, files_below({top}));
            if ((!is_near && found.size() != 1) || std::ranges::count(first, found[0]) > 0) continue;
            first.push_back(found[0]);
            return true;
        }
    }
    return false;
}

}  // namespace petri::cpp
