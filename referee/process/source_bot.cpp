#include "referee/process/source_bot.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "referee/process/child_process.h"
#include "referee/process/locations.h"
#include "referee/process/shell_words.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// In a command, @ stands for the bot's folder in the cache, and a|b for the first of these tools that is installed.
struct Language {
    std::string_view extensions;
    std::string_view file;
    std::string_view build;
    std::string_view run;
};

constexpr std::array kLanguages{
    Language{".cpp .cc .cxx", "bot.cpp",
             "g++-11|g++ -std=gnu++20 -g -pthread -Werror=return-type -fmax-errors=10 @/bot.cpp -o @/bot -lm -ldl",
             "@/bot"},
    Language{".py", "bot.py", "python3 -m py_compile @/bot.py", "python3 @/bot.py"},
    Language{".js", "bot.cjs", "node --check @/bot.cjs", "node --require @/globals.cjs @/bot.cjs"},
    Language{".java", "Player.java", "javac -encoding UTF-8 -d @ @/Player.java", "java -XX:+UseSerialGC -cp @ Player"},
    Language{".rs", "bot.rs", "rustc --edition 2021 -O @/bot.rs -o @/bot", "@/bot"},
};

// What CodinGame's JavaScript has and Node lacks.
constexpr std::string_view kJavaScriptGlobals = R"js(
const { readSync } = require("fs");
const block = Buffer.alloc(65536);
let pending = "";
globalThis.readline = () => {
  while (!pending.includes("\n")) {
    const count = readSync(0, block);
    if (count === 0) process.exit(0);
    pending += block.toString("latin1", 0, count);
  }
  const line = pending.slice(0, pending.indexOf("\n"));
  pending = pending.slice(line.length + 1);
  return line;
};
globalThis.print = console.log;
globalThis.printErr = console.error;
// A bot never returns to the event loop, so output that was queued there would never be sent.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
)js";

const Language* language_of(const std::string& path) {
    std::string extension = std::filesystem::path(path).extension();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    const auto* found = std::ranges::find_if(kLanguages, [&](const Language& language) {
        return std::ranges::count(split_words(language.extensions), extension) > 0;
    });
    return found != kLanguages.end() ? found : nullptr;
}

std::string installed_tool(std::string choices, const std::string& path) {
    std::ranges::replace(choices, '|', ' ');
    const std::vector<std::string> names = split_words(choices);
    for (const std::string& name : names) {
        if (const auto tool = find_on_path(name)) return *tool;
    }
    throw Error(fmt::format("{} needs {}, which is not installed", path, names.back()));
}

std::vector<std::string> command_in(const std::string& folder, std::string_view command, const std::string& path) {
    std::vector<std::string> words = split_words(command);
    if (!words[0].starts_with('@')) words[0] = installed_tool(words[0], path);
    for (std::string& word : words) {
        if (word.starts_with('@')) word.replace(0, 1, folder);
    }
    return words;
}

// A file from amalgamate.py asks for CodinGame's instructions, unless it is told that this processor lacks them.
std::vector<std::string> build_command(const std::string& folder, const Language& language, const std::string& path) {
    std::vector<std::string> words = command_in(folder, language.build, path);
#ifdef __x86_64__
    if (language.file == "bot.cpp" && !__builtin_cpu_supports("avx2")) words.emplace_back("-DNO_AVX2");
#endif
    return words;
}

}  // namespace

bool is_source_name(const std::string& path) { return language_of(path) != nullptr; }

std::vector<std::string> build_source(const std::string& path, const std::string& text) {
    const Language& language = *language_of(path);
    const std::string key =
        fmt::format("{}\n{}\n{}", fmt::join(build_command("", language, path), " "), language.run, text);
    const auto folder = cached(key, [&](const std::filesystem::path& draft) {
        log_info("Building " + path);
        write_file(draft / language.file, text);
        if (language.file == "bot.cjs") write_file(draft / "globals.cjs", kJavaScriptGlobals);
        const Completed build = run_to_end(build_command(draft, language, path));
        if (!build.exit.is_success()) {
            throw Error(fmt::format("{} does not compile:\n{}", path,
                                    with_replaced(build.output, (draft / language.file).string(), path)));
        }
        if (language.file == "Player.java" && !exists(draft / "Player.class")) {
            throw Error(path + " has no class Player outside a package, which is what CodinGame runs");
        }
    });
    return command_in(folder, language.run, path);
}

}  // namespace petri
