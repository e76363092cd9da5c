#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "referee/bots/languages.h"

namespace petri {

struct BuiltSource {
    std::filesystem::path folder;
    std::vector<std::string> command;
    std::string build;  // a digest of all but the text that went into it: the toolchain's version, flags, companions
};

// Builds one source file as CodinGame would. The result is cached by content, so later edits do not reach it.
// Throws Error with the compiler's message, in which the file is called `path`.
BuiltSource build_source(const Language& language, const std::string& path, const std::string& text);

// The words of its build command that come before the file. `what` names the user's code if the tool is missing.
std::vector<std::string> compiler_of(const Language& language, const std::string& what);

}  // namespace petri
