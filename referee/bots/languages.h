#pragma once

// The one table of the languages that a source file may be in.

#include <span>
#include <string>
#include <string_view>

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
    std::string_view file;     // the name that the source is built under
    std::string_view version;  // prints the toolchain's
    std::string_view build;
    std::string_view run;
    File companion;                 // stands beside the source
    Product product;                // a build can succeed without it
    std::string_view without_avx2;  // added to `build` on such a processor

    // Makes one file of the project whose main file this is. Null if a source can only stand alone.
    std::string (*one_file)(const std::string& path, const std::string& text) = nullptr;
};

std::span<const Language> languages();

// By its extension. Null if there is none.
const Language* language_of(const std::string& path);

// ".cpp, .py or .js"
std::string known_extensions();

}  // namespace petri
