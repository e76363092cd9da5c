#include "referee/bots/languages/cpp/compiler.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "referee/bots/languages/cpp/lexer.h"
#include "referee/bots/languages/cpp/preamble.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/process/child_process.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestExpansion = 256 * kMegabyte;

// With -v it lists them, each after a blank.
std::vector<fs::path> system_folders_in(const std::string& output) {
    std::vector<fs::path> folders;
    for (const std::string_view line : lines_of(output)) {
        std::error_code missing;
        if (line.starts_with(" /") && fs::is_directory(line.substr(1), missing))
            folders.push_back(fs::path(line.substr(1)) / "");
    }
    return folders;
}

// Empty if that was not the failure.
std::string header_missed_in(std::string_view failure) {
    constexpr std::string_view kBefore = "fatal error: ";
    const std::size_t start = failure.find(kBefore);
    const std::size_t end = failure.find(": No such file", start);
    if (end == std::string::npos) return "";
    return std::string(failure.substr(start + kBefore.size(), end - start - kBefore.size()));
}

// The output without what was added for us to read, and without the optimiser.
std::string compilable(std::string_view output, bool needs_target) {
    std::string text = needs_target ? "#pragma GCC target(\"avx2,fma,bmi,bmi2,popcnt\")\n" : "";
    while (!output.empty()) {
        const std::string_view line = take_line(output);
        const auto [name, argument] = directive_in(line);
        const bool is_optimiser = name == "pragma" && mentions(argument, "optimize");
        if (name != "define" && name != "undef" && !name.starts_with("include") && !is_optimiser) text += line;
        text += '\n';
    }
    return text;
}

// All of the output that an Expansion is read from.
std::string without_system_code(std::string_view output, const std::vector<fs::path>& system_folders) {
    std::string text;
    for (bool is_system = false; !output.empty();) {
        const std::string_view line = take_line(output);
        const bool is_marker = line.starts_with("# ");
        const std::string_view name = line.substr(is_marker ? line.find('"') + 1 : 0);
        if (is_marker)
            is_system =
                std::ranges::any_of(system_folders, [&](const auto& one) { return name.starts_with(one.native()); });
        if (is_marker || !is_system) (text += line) += '\n';
    }
    return text;
}

}  // namespace

bool is_c_name(const fs::path& path) { return path.extension() == ".c"; }

Compiler::Compiler(HeaderFolders folders, CSources c_sources)
    : folders_(std::move(folders)), c_sources_(c_sources), view_(canonical(scratch_.path()) / "view") {
    const bool is_c = c_sources == CSources::Only;
    const Language& language = *language_of(is_c ? "main.c" : "main.cpp");
    const std::string what = is_c ? "a C project" : "a C++ project";
    command_ = compiler_of(language, what);
    version_ = version_of_toolchain(language, what);
    std::erase(command_, "-g");
    system_folders_ = system_folders_in(run_to_end(command_with({"-E", "-v", "-x", dialect(), "/dev/null"})).output);
}

// A header that is missed, or that one of the system's has stood in for, adds its folder for the next try.
Unit Compiler::preprocess(const fs::path& source) {
    const bool is_c_among_cpp = c_sources_ == CSources::AsC && is_c_name(source);
    if (const auto known = recalled(key_of(source)); known && exists(fs::path(known->text) / "output")) {
        const fs::path folder = known->text;
        Unit unit{expansion_of(read_bytes(folder / "output", kLargestExpansion)), {}, read_object(folder / "unit.o")};
        unit.expansion.is_c_among_cpp = is_c_among_cpp;
        return unit;
    }
    view_.mend(source);
    HeaderFolders folders = folders_;
    const fs::path opening =
        is_c_among_cpp
            ? cached(c_opening(), [](const fs::path& draft) { write_file(draft / "opening.h", c_opening()); }) /
                  "opening.h"
            : "";
    while (true) {
        const int changes = view_.changes();
        std::string failure;
        std::vector<std::string> flags = header_flags(folders);
        if (is_c_among_cpp) flags.insert(flags.end(), {"-include", opening});
        Unit unit = preprocess_once(view_.path_of(source), flags, failure);
        unit.is_users_file = true;
        unit.expansion.is_c_among_cpp = is_c_among_cpp;
        for (const std::string& file : unit.expansion.files()) view_.mend(file);
        if (view_.changes() != changes || folders.promote_for(unit.expansion)) continue;
        if (failure.empty()) return unit;
        const std::string header = header_missed_in(failure);
        failure = fmt::format("{} does not compile:\n{}", shown(source), shown(view_.without_root(failure)));
        if (header.empty()) throw Error(failure);
        folders.add_one_for(header, failure);
    }
}

// GCC would drop the -I of a folder that is given in both ways.
std::vector<std::string> Compiler::header_flags(const HeaderFolders& folders) const {
    std::vector<std::string> flags;
    for (const fs::path& folder : folders.first) flags.insert(flags.end(), {"-I", view_.path_of(folder)});
    for (const fs::path& folder : folders.last) {
        if (std::ranges::count(folders.first, folder) == 0)
            flags.insert(flags.end(), {"-idirafter", view_.path_of(folder)});
    }
    return flags;
}

Unit Compiler::preprocess_text(const std::string& text) {
    const fs::path source = new_file(".cpp");
    write_file(source, text);
    std::string failure;
    Unit unit = preprocess_once(source, {}, failure);
    if (!failure.empty()) throw Error("as one file, it does not compile:\n" + shown(failure));
    return unit;
}

Unit Compiler::preprocess_once(const std::string& source, std::vector<std::string> flags, std::string& failure) {
    Unit unit{.preprocessed = new_file(c_sources_ == CSources::Only ? ".i" : ".ii")};
    // The includes and defines stay in the output, and what differs from run to run is made the same.
    flags.insert(flags.end(), {"-E", "-dI", "-dD", "-w", "-ftrack-macro-expansion=0", "-fno-canonical-system-headers",
                               R"(-D__FILE__="file.cpp")", R"(-D__TIME__="00:00:00")", "-x", dialect(), source});
    // With -o, a failure would delete the output, which tells what had been read by then.
    std::vector<std::string> command = command_with(flags);
    command.insert(command.begin(), {"/bin/sh", "-c", R"(exec "$@" >"$0")", unit.preprocessed});
    const Completed run = run_to_end(command);
    if (!run.exit.is_success()) failure = run.output.empty() ? "the compiler " + run.exit.in_words() : run.output;
    unit.expansion = expansion_of(read_bytes(unit.preprocessed, kLargestExpansion));
    return unit;
}

Expansion Compiler::expansion_of(std::string_view output) const {
    std::map<std::string, std::string> known;
    const auto real_path = [&](const std::string& name) {
        const auto [found, is_new] = known.try_emplace(name);
        if (is_new) found->second = view_.without_root(fs::weakly_canonical(name));
        return found->second;
    };
    return parse_expansion(output, system_folders_, real_path);
}

std::string Compiler::key_of(const std::string& source) const {
    std::string key = fmt::format("{}{} {}", version_, static_cast<int>(c_sources_), source);
    for (const auto& folders : {folders_.first, folders_.last}) {
        for (const fs::path& folder : folders) key += '\n' + folder.native();
    }
    return key;
}

void Compiler::compile(Unit& unit) {
    if (unit.object) return;
    const std::string output = read_bytes(unit.preprocessed, kLargestExpansion);
    std::string text = compilable(output, unit.expansion.needs_target());
    if (unit.expansion.is_c_among_cpp) text += "}\n";
    const auto compile_in = [&](const fs::path& draft) {
        write_file(unit.preprocessed, text);
        const Completed run = run_to_end(command_with(
            {"-c", "-w", "-ffunction-sections", "-fdata-sections", unit.preprocessed, "-o", draft / "unit.o"}));
        if (!run.exit.is_success()) {
            const char* note = unit.expansion.is_c_among_cpp ? "In one file with C++, C must also be valid C++.\n" : "";
            throw Error(shown(view_.without_root(run.output)) + note);
        }
    };
    // A mended copy's paths last only as long as this object.
    const bool is_kept = unit.is_users_file && view_.changes() == 0;
    fs::path folder = new_file("");
    if (is_kept) {
        folder = cached(version_ + output, [&](const fs::path& draft) {
            compile_in(draft);
            write_file(draft / "output", without_system_code(output, system_folders_));
        });
        remember(key_of(unit.source()), {.text = folder, .files = unit.expansion.files()}, began_);
    } else {
        create_directory(folder);
        compile_in(folder);
    }
    fs::remove(unit.preprocessed);
    unit.object = read_object(folder / "unit.o");
}

bool Compiler::can_link(const std::vector<Unit>& units) {
    std::vector<std::string> flags{"-o", new_file("")};
    for (const Unit& unit : units) flags.push_back(unit.object.value().path);
    flags.insert(flags.end(), {"-lm", "-ldl", "-lcrypt"});
    return run_to_end(command_with(flags)).exit.is_success();
}

fs::path Compiler::new_file(std::string_view extension) {
    return scratch_.path() / fmt::format("{}{}", ++files_made_, extension);
}

std::vector<std::string> Compiler::command_with(const std::vector<std::string>& flags) const {
    std::vector<std::string> command = command_;
    command.insert(command.end(), flags.begin(), flags.end());
    return command;
}

}  // namespace petri::cpp
