#include "referee/bots/languages/languages.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

#include "generated/language_files.h"
#include "referee/bots/languages/cpp/bundle.h"
#include "referee/bots/languages/cpp/layout.h"
#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/rust_crates.h"
#include "referee/bots/shell_words.h"

namespace petri {
namespace {

constexpr Language::File kLineBuffering{"line_buffering.c", embedded::site_line_buffering_c};
constexpr Language::File kCrashReporter{"crash_reporter.c", embedded::site_crash_reporter_c};
constexpr std::string_view kSanitizers =
    "-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS";
constexpr Language::File kNodeGlobals{"globals.cjs", embedded::site_globals_cjs};

constexpr std::array kLanguages{
    Language{.extensions = ".cpp .cc .cxx",
             .install = "Debian's g++-11",
             .starter = embedded::starters_bot_cpp,
             .file = "bot.cpp",
             .version = "g++-11|g++ --version",
             .build = "g++-11|g++ -std=gnu++20 -g -pthread -Werror=return-type -fmax-errors=10 @/bot.cpp "
                      "@/line_buffering.c -o @/bot -lm -ldl -lcrypt",
             .run = "@/bot",
             .companion = kLineBuffering,
             .without_avx2 = "-DNO_AVX2",
             .debug_build = kSanitizers,
             .crash_reporter = kCrashReporter,
             .line_mark = cpp::line_mark,
             .join = cpp::one_file_of},
    Language{
        .extensions = ".c",
        .install = "Debian's gcc-11",
        .starter = embedded::starters_bot_c,
        .file = "bot.c",
        .version = "gcc-11|gcc --version",
        .build =
            "gcc-11|gcc -std=gnu17 -g -pthread -fmax-errors=10 @/bot.c @/line_buffering.c -o @/bot -lm -ldl -lcrypt",
        .run = "@/bot",
        .companion = kLineBuffering,
        .debug_build = kSanitizers,
        .crash_reporter = kCrashReporter,
        .line_mark = cpp::line_mark,
        .join = cpp::one_file_of},
    Language{
        .extensions = ".cs",
        .install = "the .NET 8 SDK, which is dotnet-sdk on conda-forge",
        .starter = embedded::starters_bot_cs,
        .file = "bot.cs",
        .version = "dotnet --list-sdks",
        .build = "dotnet build @/bot.csproj -c Release -o @/out --disable-build-servers -v:q -clp:ErrorsOnly;NoSummary",
        .run = "dotnet @/out/bot.dll",
        .environment = "DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_EnableDiagnostics=0 "
                       "DOTNET_GENERATE_ASPNET_CERTIFICATE=0 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true",
        .companion = {"bot.csproj", embedded::site_bot_csproj},
        .debug_build = "-p:Optimize=false",
        .line_mark = csharp_line_mark,
        .can_lose_indentation = true,
        .join = join_csharp},
    Language{.extensions = ".go",
             .install = "Debian's golang-go",
             .starter = embedded::starters_bot_go,
             .file = "bot.go",
             .version = "go version",
             .build = "go build -o @/bot @/bot.go",
             .run = "@/bot",
             .environment = "GO111MODULE=off GOTOOLCHAIN=local",
             .debug_build = "'-gcflags=-N -l -lang=go1.18'",
             .line_mark = go_line_mark,
             .can_lose_indentation = true,
             .join = join_go,
             .site_flags = go_site_flags},
    Language{.extensions = ".java",
             .install = "Debian's default-jdk-headless",
             .starter = embedded::starters_bot_java,
             .file = "Player.java",
             .version = "javac -J-fullversion",  // answered without starting the virtual machine
             .build = "javac -encoding UTF-8 -d @ @/Player.java",
             .run = "java -Xmx300m -XX:+UseSerialGC -XX:-UsePerfData -cp @ Player",
             .product = {"Player.class", "has no class Player, which is what CodinGame runs"},
             .debug_build = "-g",
             .debug_run = "-ea",
             .can_lose_indentation = true,
             .join = join_java},
    Language{.extensions = ".js .mjs .cjs",
             .install = "Debian's nodejs and esbuild",
             .starter = embedded::starters_bot_js,
             .file = "bot.cjs",
             .version = "node --version",
             .build = "node --check @/bot.cjs",
             .run = "node --require @/globals.cjs @/bot.cjs",
             .companion = kNodeGlobals,
             .can_lose_indentation = true,
             .join = join_javascript},
    Language{.extensions = ".kt",
             .install = "kotlin, from Debian or conda-forge",
             .starter = embedded::starters_bot_kt,
             .file = "bot.kt",
             .build = "kotlinc -nowarn @/bot.kt -include-runtime -d @/bot.jar",
             .run = "java -Xmx300m -XX:+UseSerialGC -XX:-UsePerfData -jar @/bot.jar",
             .debug_run = "-ea",
             .can_lose_indentation = true,
             .join = join_kotlin,
             .site_flags = kotlin_site_flags},
    Language{.extensions = ".py",
             .install = "Debian's python3",
             .starter = embedded::starters_bot_py,
             .file = "bot.py",
             .version = "python3 --version",
             .build = "python3 -m py_compile @/bot.py",
             .run = "python3 @/bot.py",
             .debug_run = "-X dev",
             .join = join_python},
    Language{.extensions = ".rs",
             .install = "Debian's rustc and cargo, or a newer Rust with rustup",
             .starter = embedded::starters_bot_rs,
             .file = "bot.rs",
             .version = "rustc --version",
             .build = "rustc --edition 2024 -C opt-level=3 -A warnings @/bot.rs -o @/bot",
             .run = "@/bot",
             .can_lose_indentation = true,
             .join = join_rust,
             .build_in_place = build_rust_in_place,
             .rebuild = rebuild_rust},
    Language{
        .extensions = ".ts",
        .install = "Debian's nodejs and esbuild",
        .starter = embedded::starters_bot_ts,
        .file = "bot.ts",
        .version = "node --version",
        .build = "esbuild bot.ts --format=cjs --target=node20 --sourcemap=inline --log-level=error --outfile=bot.cjs",
        .run = "node --enable-source-maps --require @/globals.cjs @/bot.cjs",
        .companion = kNodeGlobals,
        .can_lose_indentation = true,
        .join = join_typescript,
        .site_flags = typescript_site_flags},
};

}  // namespace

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
