#include "referee/bots/languages/source_bot.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "referee/bots/languages/cpp/layout.h"
#include "referee/bots/languages/native_frames.h"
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

// GCC would move a read to where its value is used, and blame that line for a bad pointer. A flag would not do, since
// the source's own pragmas override flags.
constexpr Language::File kTrueLines{"true_lines.h", "#pragma GCC optimize(\"no-tree-ter\")\n"};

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
    if (language.environment.empty() || command.starts_with('@')) return words;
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
std::string ask_version(const Language& language, const std::string& path) {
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

// Options go after a subcommand, and before any file.
void add_options(std::vector<std::string>& command, const std::vector<std::string>& options) {
    const auto place = std::find_if(command.begin() + 1, command.end(), [](const std::string& word) {
        return word.starts_with('-') || word.ends_with(".py");
    });
    command.insert(place, options.begin(), options.end());
}

std::string without_optimiser(std::string_view text) {
    std::string result;
    for (const std::string_view line : lines_of(text)) {
        const bool optimises = trimmed(line).starts_with('#') && line.find("GCC optimize") != std::string::npos;
        (result += optimises ? "" : line) += '\n';
    }
    return result;
}

// Without indentation and lines of comment, on the same lines. Neither can be told from the inside of a literal that
// spans lines, so a text that may have one stays as it is.
std::string tightened(const std::string& text) {
    std::string result;
    for (const std::string_view whole : lines_of(text)) {
        const std::string_view line = trimmed(whole);
        const bool is_comment = (line.starts_with("// ") || line.starts_with("///")) && !line.starts_with("// @ts-") &&
                                line.find("*/") == std::string::npos;
        std::string code(is_comment ? "" : line);
        (result += code) += '\n';
        for (const char* escape : {"\\\\", "\\\"", "'\"'"}) code = with_replaced(code, escape, "");
        if (std::ranges::count(code, '"') % 2 != 0 || std::ranges::count(code, '`') % 2 != 0 || code.ends_with('\\'))
            return text;
    }
    return result;
}

// One build of one file.
class SourceBuild {
public:
    SourceBuild(const Language& language, const std::string& path, const OneFile& source, BuildFor purpose)
        : language_(language),
          path_(path),
          source_(source),
          purpose_(purpose),
          digest_(digest_of_build(language, path)) {
        // A project's one build also serves a profiler, unless the marks could change what the code does.
        const bool can_share =
            is_native() && source.origins.has_several_runs() && source.text.find("__LINE__") == std::string::npos;
        is_marked_ = language.line_mark != nullptr && (purpose != BuildFor::Play || can_share);
        text_ = is_marked_ ? source.origins.marked(source.text, language.line_mark) : source.text;
        if (language.site_flags != nullptr && source.text.find(kSiteVersionNote) != std::string::npos)
            options_ = language.site_flags(path);
        if (is_native())  // with DWARF 5, the addr2line of binutils 2.40 takes the first marked file for the one file
            options_ = {"-gdwarf-4", "-include", std::string(kTrueLines.name),
                        std::string(language.crash_reporter.name)};
        if (purpose != BuildFor::Debugger) return;
        if (is_native()) text_ = without_optimiser(text_);
        std::ranges::copy(split_words(language.debug_build), std::back_inserter(options_));
        run_options_ = split_words(language.debug_run);
    }

    // If the cache lacks it, `make` is given a folder that holds the source.
    BuiltSource built_by(const std::function<void(const std::filesystem::path&)>& make) const {
        const std::string key =
            fmt::format("{}{}{}{}", digest_, fmt::join(options_, " "), language_.crash_reporter.content, text_);
        const auto folder = cached(key, [&](const std::filesystem::path& draft) {
            log_info("Building " + path_);
            for (const auto& [name, content] :
                 {{language_.file, text_}, language_.companion, language_.crash_reporter}) {
                if (!name.empty()) write_file(draft / name, content);
            }
            if (is_native()) write_file(draft / kTrueLines.name, kTrueLines.content);
            make(draft);
            if (!exists(draft / language_.product.name))
                throw Error(fmt::format("{} {}", path_, language_.product.if_missing));
        });
        std::vector<std::string> command = command_in(folder, language_, language_.run, path_);
        // The settings for play would keep a debugger from attaching.
        if (purpose_ != BuildFor::Play && command[0] == "/usr/bin/env")
            command.erase(command.begin(), command.begin() + 1 + std::ssize(split_words(language_.environment)));
        add_options(command, run_options_);
        const auto in_users_terms = [frames = std::make_shared<NativeFrames>(folder / "bot"), translate = translator()](
                                        std::string_view message) { return translate(frames->placed(message)); };
        return {folder, command, digest_, in_users_terms};
    }

    void compile_in(const std::filesystem::path& folder) const {
        std::vector<std::string> command = command_in(folder, language_, build_line(language_), path_);
        add_options(command, options_);
        Completed build = run_to_end(command, {.folder = folder});
        if (!build.exit.is_success() && language_.rebuild != nullptr)
            build = language_.rebuild(language_, folder, path_, build);
        // As by a lack of memory, which says nothing of the source.
        if (build.exit.by_signal) throw Error(fmt::format("the compiler of {} {}", path_, build.exit.in_words()));
        if (build.exit.is_success()) return;
        throw Error(fmt::format("{} does not compile:\n{}", path_,
                                translator()(with_replaced(build.output, folder.string() + "/", ""))));
    }

private:
    bool is_native() const { return !language_.crash_reporter.name.empty(); }

    std::function<std::string(std::string_view)> translator() const {
        if (is_marked_) return [](std::string_view message) { return shown(std::string(message)); };
        return [origins = source_.origins, file = language_.file](std::string_view message) {
            return origins.translated(message, file);
        };
    }

    const Language& language_;
    const std::string& path_;
    const OneFile& source_;
    BuildFor purpose_;
    std::string digest_;
    bool is_marked_ = false;
    std::string text_;
    std::vector<std::string> options_;
    std::vector<std::string> run_options_;
};

}  // namespace

std::string version_of_toolchain(const Language& language, const std::string& path) {
    static std::mutex mutex;
    static std::map<const Language*, std::string> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(&language)) known.emplace(&language, ask_version(language, path));
    return known.at(&language);
}

OneFile one_file_at(const Language& language, const std::string& path) {
    OneFile file = language.join(path, read_text(path, 16 * kMegabyte));
    if (language.can_lose_indentation && cpp::characters_in(file.text) + kSiteVersionNote.size() > cpp::kCharacterLimit)
        file.text = tightened(file.text);
    if (language.site_flags == nullptr || file.text.find(kSiteVersionNote) != std::string::npos) return file;
    if (!file.text.ends_with('\n')) file.text += '\n';
    file.text += kSiteVersionNote;
    return file;
}

BuiltSource build_source(const Language& language, const std::string& path, const OneFile& source, BuildFor purpose) {
    const SourceBuild build(language, path, source, purpose);
    return build.built_by([&](const std::filesystem::path& draft) { build.compile_in(draft); });
}

void adopt_build(const Language& language, const std::string& path, const OneFile& source,
                 const std::filesystem::path& products) {
    SourceBuild(language, path, source, BuildFor::Play).built_by([&](const std::filesystem::path& draft) {
        copy(products, draft, std::filesystem::copy_options::recursive);
    });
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
