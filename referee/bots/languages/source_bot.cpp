#include "referee/bots/languages/source_bot.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/bots/locations.h"
#include "referee/bots/shell_words.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

class CompileError : public Error {
    using Error::Error;
};

std::string installed_tool(const Language& language, const std::string& choices, const std::string& path) {
    const std::vector<std::string> names = split_words(with_replaced(choices, "|", " "));
    for (const std::string& name : names) {
        if (const auto tool = find_on_path(name)) return std::filesystem::absolute(*tool);
    }
    throw Error(fmt::format("{} needs {}, which is not installed: install {}", path, names.back(), language.install));
}

std::vector<std::string> command_in(const std::string& folder, const Language& language, std::string_view command,
                                    const std::string& path) {
    std::vector<std::string> words = split_words(command);
    if (!words[0].starts_with('@')) words[0] = installed_tool(language, words[0], path);
    for (std::string& word : words) {
        if (word.starts_with('@')) word.replace(0, 1, folder);
    }
    if (language.environment.empty()) return words;
    const std::vector<std::string> settings = split_words(fmt::format("/usr/bin/env {}", language.environment));
    words.insert(words.begin(), settings.begin(), settings.end());
    return words;
}

std::string build_line(const Language& language) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2")) return fmt::format("{} {}", language.build, language.without_avx2);
#endif
    return std::string(language.build);
}

// A program of the system's is asked once for as long as its file stays. A wrapper, such as rustup, is asked each time.
std::string version_of_toolchain(const Language& language, const std::string& path) {
    const std::filesystem::path tool =
        installed_tool(language, split_words(language.version.empty() ? language.build : language.version)[0], path);
    const std::filesystem::path real = canonical(tool);
    std::string stamp =
        fmt::format("{} {} {}", real.string(), file_size(real), last_write_time(real).time_since_epoch().count());
    if (language.version.empty()) return stamp;
    const auto ask = [&] { return run_tool(language, language.version, {}, path, "/").output; };
    if (!belongs_to_system(real) || real.filename().native().find(tool.filename()) == std::string::npos) return ask();
    return read_bytes(cached(stamp, [&](const auto& draft) { write_file(draft / "version", ask()); }) / "version",
                      kMegabyte);
}

std::string digest_of_build(const Language& language, const std::string& path) {
    const std::string toolchain = version_of_toolchain(language, path);
    return fingerprint_of(
        fmt::format("{}\n{}\n{}\n{}", toolchain, build_line(language), language.run, language.companion.content));
}

void build_in(const std::filesystem::path& folder, const Language& language, const std::string& path,
              const OneFile& source) {
    log_info("Building " + path);
    write_file(folder / language.file, source.text);
    if (!language.companion.name.empty()) write_file(folder / language.companion.name, language.companion.content);
    Completed build = run_tool(language, build_line(language), {}, path, folder);
    if (!build.exit.is_success() && language.rebuild != nullptr)
        build = language.rebuild(language, folder, path, build);
    // As by a lack of memory. That says nothing of the source, and must not be remembered.
    if (build.exit.by_signal) throw Error(fmt::format("the compiler of {} {}", path, build.exit.in_words()));
    if (!build.exit.is_success()) {
        const std::string output = source.origins.is_empty()
                                       ? with_replaced(build.output, (folder / language.file).string(), path)
                                       : with_replaced(build.output, folder.string() + "/", "");
        throw CompileError(
            fmt::format("{} does not compile:\n{}", path, source.origins.translated(output, language.file)));
    }
    if (!exists(folder / language.product.name)) throw Error(fmt::format("{} {}", path, language.product.if_missing));
}

}  // namespace

OneFile one_file_at(const Language& language, const std::string& path) {
    const std::string text = read_text(path, 16 * kMegabyte);
    return language.join != nullptr ? language.join(path, text) : OneFile::alone(path, text);
}

BuiltSource build_source(const Language& language, const std::string& path, const OneFile& source) {
    const std::string build = digest_of_build(language, path);
    const auto folder =
        cached(build + source.text, [&](const auto& draft) { build_in(draft, language, path, source); });
    return {folder, command_in(folder, language, language.run, path), build};
}

bool builds_alone(const std::string& path, const std::string& text) {
    const Language& language = *language_of(path);
    const auto answer =
        cached("Does it build? " + digest_of_build(language, path) + text, [&](const std::filesystem::path& draft) {
            try {
                build_source(language, path, OneFile::alone(path, text));
            } catch (const CompileError& error) {
                write_file(draft / "no", error.what());
            }
        });
    return !exists(answer / "no");
}

Completed run_tool(const Language& language, std::string_view command, const std::vector<std::string>& arguments,
                   const std::string& path, const std::filesystem::path& folder) {
    std::vector<std::string> words = command_in(folder, language, command, path);
    words.insert(words.end(), arguments.begin(), arguments.end());
    return run_to_end(words, {.folder = folder});
}

std::vector<std::string> compiler_of(const Language& language, const std::string& what) {
    return command_in("", language, language.build.substr(0, language.build.find('@')), what);
}

}  // namespace petri
