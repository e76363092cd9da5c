#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "referee/bots/languages/languages.h"

namespace petri {

struct BuiltSource {
    std::filesystem::path folder;
    std::vector<std::string> command;
    std::string build;  // a digest of all but the text that went into it: the toolchain's version, flags, companions
};

// The source at `path`, with whatever of its project it needs.
OneFile one_file_at(const Language& language, const std::string& path);

// Builds one file as CodinGame would. The result is cached by content, so later edits do not reach it.
// Throws Error with the compiler's message, in the user's own terms.
BuiltSource build_source(const Language& language, const std::string& path, const OneFile& source);

// The answer is cached too.
bool builds_alone(const std::string& path, const std::string& text);

// Runs a command like those of the table, and then `arguments`, in `folder`. If its program is not installed, the Error
// says that `path` needs it.
Completed run_tool(const Language& language, std::string_view command, const std::vector<std::string>& arguments,
                   const std::string& path, const std::filesystem::path& folder = {});

// The compiler and the site's flags, without any file. `what` needs it, if it is not installed.
std::vector<std::string> compiler_of(const Language& language, const std::string& what);

}  // namespace petri
