#include "referee/bots/languages.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

#include "generated/language_files.h"
#include "referee/bots/cpp/project_bot.h"
#include "referee/bots/shell_words.h"

namespace petri {
namespace {

constexpr std::array kLanguages{
    Language{
        .extensions = ".cpp .cc .cxx",
        .file = "bot.cpp",
        .version = "g++-11|g++ --version",
        .build = "g++-11|g++ -std=gnu++20 -g -pthread -Werror=return-type -fmax-errors=10 @/bot.cpp -o @/bot -lm -ldl",
        .run = "@/bot",
        .without_avx2 = "-DNO_AVX2",
        .one_file = cpp::one_file_of},
    Language{.extensions = ".py",
             .file = "bot.py",
             .version = "python3 --version",
             .build = "python3 -m py_compile @/bot.py",
             .run = "python3 @/bot.py"},
    Language{.extensions = ".js",
             .file = "bot.cjs",
             .version = "node --version",
             .build = "node --check @/bot.cjs",
             .run = "node --require @/globals.cjs @/bot.cjs",
             .companion = {"globals.cjs", embedded::kJavaScriptGlobals}},
    Language{.extensions = ".java",
             .file = "Player.java",
             .version = "javac -J-fullversion",  // answered without starting the virtual machine
             .build = "javac -encoding UTF-8 -d @ @/Player.java",
             .run = "java -XX:+UseSerialGC -cp @ Player",
             .product = {"Player.class", "has no class Player outside a package, which is what CodinGame runs"}},
    Language{.extensions = ".rs",
             .file = "bot.rs",
             .version = "rustc --version",
             .build = "rustc --edition 2021 -O @/bot.rs -o @/bot",
             .run = "@/bot"},
};

}  // namespace

std::span<const Language> languages() { return kLanguages; }

const Language* language_of(const std::string& path) {
    std::string extension = std::filesystem::path(path).extension();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    const auto* found = std::ranges::find_if(kLanguages, [&](const Language& language) {
        return std::ranges::count(split_words(language.extensions), extension) > 0;
    });
    return found != kLanguages.end() ? found : nullptr;
}

std::string known_extensions() {
    std::vector<std::string> extensions;
    for (const Language& language : kLanguages) extensions.push_back(split_words(language.extensions)[0]);
    return fmt::format("{} or {}", fmt::join(extensions.begin(), extensions.end() - 1, ", "), extensions.back());
}

}  // namespace petri
