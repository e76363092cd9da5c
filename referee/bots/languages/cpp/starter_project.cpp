#include "referee/bots/languages/cpp/starter_project.h"

#include <fmt/core.h>

#include <map>

#include "referee/bots/languages/cpp/bundle.h"
#include "referee/bots/languages/cpp/readable_view.h"
#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

namespace fs = std::filesystem;

// By their paths in the project. The simulator stays compatible, so it is only included. The search is there to be
// changed, so all that it needs is copied.
std::map<fs::path, std::string> files_of_starter(std::string_view name) {
    const fs::path root = petri_sources();
    const fs::path starter = root / "bot/starters" / name;
    if (!is_directory(starter)) throw Error(fmt::format("{} is missing: install Petri again", starter.string()));
    std::map<fs::path, std::string> files;
    for (const fs::path& file : fs::directory_iterator(starter))
        files[file.filename()] = read_bytes(file, kLargestSource);
    if (name != "search") return files;
    for (const fs::path file : own_bot_files(starter / "main.cpp", root)) {
        if (!is_inside(file, starter)) files[file.lexically_relative(root)] = read_bytes(file, kLargestSource);
    }
    return files;
}

}  // namespace

void write_starter_project(std::string_view name, const fs::path& folder) {
    if (exists(symlink_status(folder)) && !(is_directory(folder) && is_empty(folder)))
        throw Error(folder.string() + " is there already: name a new or empty folder");
    const std::map<fs::path, std::string> files = files_of_starter(name);
    try {
        for (const auto& [path, content] : files) write_file(folder / path, content);
    } catch (const Error&) {
        std::error_code ignored;
        for (const auto& [path, content] : files) remove_all(folder / *path.begin(), ignored);
        throw;
    }
}

}  // namespace petri::cpp
