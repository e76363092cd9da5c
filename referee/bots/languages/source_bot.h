#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/bots/languages/languages.h"

namespace petri {

// Ends a file in a language with `site_flags`. A league's older versions lack it, so they go on being built as they
// were when they were rated.
constexpr std::string_view kSiteVersionNote = "// Petri builds this file as CodinGame's version of the language.\n";

struct BuiltSource {
    std::filesystem::path folder;
    std::vector<std::string> command;
    std::string build;  // a digest of all but the text that decides how it plays: toolchain, flags, companion
    std::function<std::string(std::string_view)> in_users_terms;  // as in LaunchOptions
};

enum class BuildFor : std::uint8_t {
    Play,
    Profiler,  // the same code, which must name the user's own files and lines
    Debugger,  // likewise, but unoptimised and with the language's checks
};

// The source at `path`, with whatever of its project it needs.
OneFile one_file_at(const Language& language, const std::string& path);

// Builds one file as CodinGame would. The result is cached by content, so later edits do not reach it.
// Throws Error with the compiler's message, in the user's own terms.
BuiltSource build_source(const Language& language, const std::string& path, const OneFile& source,
                         BuildFor purpose = BuildFor::Play);

// Takes the files in `products` for the build of `source`, from a joiner that had the compiler running anyway.
void adopt_build(const Language& language, const std::string& path, const OneFile& source,
                 const std::filesystem::path& products);

// What the toolchain says of itself. `path` needs it, if it is not installed.
std::string version_of_toolchain(const Language& language, const std::string& path);

// Runs a command like those of the table, and then `arguments`, in `folder`. If its program is not installed, the Error
// says that `path` needs it.
Completed run_tool(const Language& language, std::string_view command, const std::vector<std::string>& arguments,
                   const std::string& path, const std::filesystem::path& folder = {});

// The compiler and the site's flags, without any file. `what` needs it, if it is not installed.
std::vector<std::string> compiler_of(const Language& language, const std::string& what);

}  // namespace petri
