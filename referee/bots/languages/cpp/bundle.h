#pragma once

// Makes the one file that CodinGame takes from a C++ project. The compiler says what each source includes, and the
// symbols say which sources are needed; nothing of the preprocessor is imitated.

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace petri::cpp {

struct Project {
    std::vector<std::filesystem::path> sources;  // the main file, and any that nothing else would bring in
    std::vector<std::filesystem::path> include_folders;
};

struct Bundle {
    std::string text;  // as small as it needs to be for the limit, which it may still be over
    std::set<std::string> files;
    std::set<std::string> files_seen;  // also those that were considered and left out
};

// Where a project's headers are found without -I.
std::vector<std::filesystem::path> usual_header_folders(const std::filesystem::path& main);

// The result has been built as on the site. Throws Error, with the user's own file and line, if it does not build or
// would not behave as the project does.
Bundle bundle(const Project& project);

// Petri's own bot as written. Each of its headers needs the source beside it, and its tests are its proof, so it is
// not compiled.
std::string own_bot_joined(const std::filesystem::path& main, const std::filesystem::path& root);

}  // namespace petri::cpp
