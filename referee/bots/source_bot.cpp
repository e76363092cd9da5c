#include "referee/bots/source_bot.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/bots/locations.h"
#include "referee/bots/shell_words.h"
#include "referee/process/child_process.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"

namespace petri {
namespace {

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

std::string build_line(const Language& language) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2")) return fmt::format("{} {}", language.build, language.without_avx2);
#endif
    return std::string(language.build);
}

void build_in(const std::filesystem::path& folder, const Language& language, const std::string& path,
              const std::string& text) {
    log_info("Building " + path);
    write_file(folder / language.file, text);
    if (!language.companion.name.empty()) write_file(folder / language.companion.name, language.companion.content);
    const Completed build = run_to_end(command_in(folder, build_line(language), path));
    if (!build.exit.is_success()) {
        throw Error(fmt::format("{} does not compile:\n{}", path,
                                with_replaced(build.output, (folder / language.file).string(), path)));
    }
    if (!exists(folder / language.product.name)) throw Error(fmt::format("{} {}", path, language.product.if_missing));
}

}  // namespace

BuiltSource build_source(const Language& language, const std::string& path, const std::string& text) {
    const std::string toolchain = run_to_end(command_in("", language.version, path)).output;
    const std::string build = fingerprint_of(
        fmt::format("{}\n{}\n{}\n{}", toolchain, build_line(language), language.run, language.companion.content));
    const auto folder = cached(build + text, [&](const auto& draft) { build_in(draft, language, path, text); });
    return {folder, command_in(folder, language.run, path), build};
}

std::vector<std::string> compiler_of(const Language& language, const std::string& what) {
    return command_in("", language.build.substr(0, language.build.find('@')), what);
}

}  // namespace petri
