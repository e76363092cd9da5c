#pragma once

// Makes the one file that CodinGame takes from a project in C or C++. The compiler says what each source includes, and
// the symbols say which sources are needed; nothing of the preprocessor is imitated.

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "referee/bots/languages/one_file.h"

namespace petri::cpp {

struct Project {
    std::vector<std::filesystem::path> sources;  // the main file, and any that nothing else would bring in
    std::vector<std::filesystem::path> include_folders;
};

// Where a project's headers are found without -I.
std::vector<std::filesystem::path> usual_header_folders(const std::filesystem::path& main);

// The text is as small as it needs to be for the limit, which it may still be over, and is kept until one of the
// project's files changes. Throws Error, with the user's own file and line, if it does not build as on the site or
// would not behave as the project does.
OneFile bundle(const Project& project);

// The same for a main file alone, as the table of languages asks for it.
OneFile one_file_of(const std::string& path, const std::string& text);

// Petri's own bot as written. Each of its headers needs the source beside it, and its tests are its proof, so it is
// not compiled.
std::string own_bot_joined(const std::filesystem::path& main, const std::filesystem::path& root);

// The files that go into that.
std::set<std::string> own_bot_files(const std::filesystem::path& main, const std::filesystem::path& root);

}  // namespace petri::cpp
