#pragma once

// The one table of the languages that a source file may be in.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "referee/bots/languages/one_file.h"
#include "referee/process/child_process.h"

namespace petri {

// In a command, @ stands for the folder that the bot is built in, and a|b for the first of these that is installed.
struct Language {
    struct File {
        std::string_view name;
        std::string_view content;
    };
    struct Product {
        std::string_view name;
        std::string_view if_missing;  // completes "FILE ..."
    };

    std::string_view extensions;
    std::string_view install;  // completes "install ..."
    std::string_view starter;
    std::string_view file;     // the name that the source is built under
    std::string_view version;  // prints the toolchain's; empty if that takes too long, and its program's date must do
    std::string_view build;
    std::string_view run;
    std::string_view environment;   // of all three commands
    File companion;                 // stands beside the source
    Product product;                // a build can succeed without it
    std::string_view without_avx2;  // added to `build` on such a processor

    std::string_view debug_build;  // added to `build` for a debugger
    std::string_view debug_run;    // and to `run`
    File crash_reporter;           // is built with the source, where a crash would otherwise say nothing
    LineMark line_mark = nullptr;  // null if the language has none

    bool can_lose_indentation = false;  // to fit the site's limit; C and C++ have their own way

    // Makes one file of the project whose main file this is.
    OneFile (*join)(const std::string& path, const std::string& text) = nullptr;

    // The flags that hold the installed compiler to the site's version of the language.
    std::vector<std::string> (*site_flags)(const std::string& path) = nullptr;

    // For a debugger, where there are no line marks: builds the project as it stands, and returns the program.
    std::filesystem::path (*build_in_place)(const std::string& path, bool is_debug) = nullptr;

    // Has another try in `folder` when `build` has failed.
    Completed (*rebuild)(const Language&, const std::filesystem::path& folder, const std::string& path,
                         Completed failure) = nullptr;
};

// By its extension. Null if there is none.
const Language* language_of(const std::string& path);

// ".cpp, .py or .js"
std::string known_extensions();

}  // namespace petri
