// Each `mod name;` gets its file as a body. Cargo says which libraries the program has, and each becomes a module.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "referee/bots/languages/projects/cargo.h"
#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/projects/source_file.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr auto kRust = SourceFile::Dialect::Rust;

bool is_within_cfg(const SourceFile& file, int index) {
    constexpr std::array<std::string_view, 5> kEnds{"", ";", "{", "}", "["};
    while (std::ranges::count(kEnds, file[index]) == 0 && !file[index].starts_with("cfg")) --index;
    return file[index].starts_with("cfg");
}

// On one line.
std::string rust_literal(std::string_view bytes, bool is_text) {
    std::string literal = is_text ? "\"" : "b\"";
    for (const unsigned char c : bytes) {
        const bool is_plain = (c >= ' ' && c < 0x7f && c != '"' && c != '\\') || (c > 0x7f && is_text);
        literal += is_plain ? std::string(1, static_cast<char>(c)) : c == '\n' ? "\\n" : fmt::format("\\x{:02x}", c);
    }
    return literal + '"';
}

// Joins one crate.
class RustJoiner {
public:
    RustJoiner(const Crate& crate, OneFile& joined) : crate_(crate), joined_(joined) {}

    const std::set<std::string>& modules_used() const { return modules_used_; }

    // A macro would be exported from the top of the one file, so its crate's module exports it instead.
    std::string macro_exports() const {
        std::string text;
        for (const std::string& name : macros_)
            text += fmt::format("#[allow(unused_imports)] pub(crate) use {};\n", name);
        return text;
    }

    // The modules that `file` declares are in `folder`.
    void add(SourceFile file, const std::filesystem::path& folder, int depth = 0) {
        constexpr int kDeepest = 64;
        if (depth > kDeepest) throw Error(file.path() + ": the modules include each other");
        reroute_paths(file, depth == 0 && crate_.module.empty());
        turn_features_on(file);
        take_included_data(file);
        if (!crate_.module.empty()) keep_macros(file);
        std::vector<Module> modules = modules_in(file, folder);
        for (const Module& module : modules) file.replace(module.semicolon, std::string(" {") + kBodyMark + "}");

        const std::string text = file.edited_text();
        std::size_t start = 0;
        int line = 1;
        for (const Module& module : modules) {
            const std::size_t mark = text.find(kBodyMark, start);
            joined_.append(std::string_view(text).substr(start, mark - start), file.path(), line);
            add(SourceFile(kRust, module.file), module.folder, depth + 1);
            start = mark + 1;
            line = file.line_of(module.semicolon);
        }
        joined_.append(std::string_view(text).substr(start), file.path(), line);
    }

private:
    static constexpr char kBodyMark = '\1';

    struct Module {
        int semicolon = 0;
        std::filesystem::path file;
        std::filesystem::path folder;
    };

    void reroute_paths(SourceFile& file, bool is_top) {
        for (int i = 0; i < file.size(); ++i) {
            // The site's edition reserves this word.
            if (file[i] == "gen" && crate_.is_of_older_edition && file[i - 1] != "#") file.replace(i, "r#gen");
            const bool has_path = file.run_together(i + 1, i + 3) == "::";
            if (file[i] == "crate" && has_path && !crate_.module.empty()) file.replace(i, "crate::" + crate_.module);
            const auto library = crate_.libraries.find(std::string(file[i]));
            const bool follows_path = file.run_together(i - 2, i) == "::";
            if (library == crate_.libraries.end() || (follows_path && file.is_word(i - 3) && file[i - 3] != "use"))
                continue;
            const bool is_extern = file[i - 2] == "extern" && file[i - 1] == "crate";
            if (!has_path && !is_extern && file[i - 1] != "use") continue;
            modules_used_.insert(library->second);
            const std::string path = "crate::" + library->second;
            if (follows_path) file.erase(i - 2, i);
            if (is_extern) {
                const bool takes_macros = file.run_together(i - 6, i - 2) == "#[macro_use]";
                file.erase(takes_macros ? i - 6 : i - 2, i - 1);
                file.replace(i - 1, "use");
                if (takes_macros) modules_used_.insert("#[macro_use] " + library->second);
            }
            const bool is_there = is_top && file[i + 1] == ";" && file[i] == library->second && file.depth_at(i) == 0;
            file.replace(i, is_there ? path + " as _" : path);
        }
    }

    void take_included_data(SourceFile& file) {
        for (int i = 0; i < file.size(); ++i) {
            const bool is_text = file[i] == "include_str";
            const std::string_view name = file[i + 3];
            if ((!is_text && file[i] != "include_bytes") || !name.starts_with('"') || file[i + 4] != ")") continue;
            const auto data = std::filesystem::path(file.path()).parent_path() / name.substr(1, name.size() - 2);
            if (!exists(data)) continue;  // it may be for tests only
            file.erase(i, i + 5);
            file.replace(i, rust_literal(read_bytes(data, 16 * kMegabyte), is_text));
        }
    }

    void keep_macros(SourceFile& file) {
        for (int i = 0; i < file.size(); ++i) {
            if (file[i] == "mod" && file.is_word(i + 1)) {
                const int first = file[i - 1] == "pub" ? i - 1 : file[i - 4] == "pub" && file[i - 1] == ")" ? i - 4 : i;
                file.replace(first, fmt::format("#[macro_use] {}", file[first]));
            }
            if (file.run_together(i, i + 4) != "#[macro_export]") continue;
            file.erase(i, i + 4);
            macros_.emplace(file[file.find("macro_rules", i) + 2]);
        }
    }

    // The site builds with none, and `all()` is the condition that always holds.
    void turn_features_on(SourceFile& file) const {
        for (int i = file.find("feature"); i < file.size(); i = file.find("feature", i + 1)) {
            const std::string_view literal = file[i + 2];
            const bool is_condition = file[i + 1] == "=" && literal.starts_with('"') && is_within_cfg(file, i);
            if (!is_condition || !crate_.features.contains(std::string(literal.substr(1, literal.size() - 2))))
                continue;
            file.erase(i, i + 2);
            file.replace(i + 2, "all()");
        }
    }

    // One whose file is missing is left to the compiler, since it may be for tests only.
    static std::vector<Module> modules_in(SourceFile& file, const std::filesystem::path& folder) {
        std::vector<Module> modules;
        std::vector<std::filesystem::path> folders{folder};  // by depth
        int path_attribute = -1;
        for (int i = 0; i < file.size(); ++i) {
            if (file[i] == "{") {
                folders.resize(std::max(0, file.depth_at(i)) + 1);
                folders.push_back(file[i - 2] == "mod" ? folders.back() / file[i - 1] : folders.back());
            }
            if (file.run_together(i, i + 4) == "#[path=") path_attribute = i;
            if (file[i] != "mod" || !file.is_word(i + 1)) continue;
            const int attribute = std::exchange(path_attribute, -1);
            const int name = file[i + 2] == "#" ? i + 3 : i + 1;  // as in r#move
            if (file[name + 1] != ";") continue;
            const std::filesystem::path own = folders.at(std::max(0, file.depth_at(i))) / file[name];
            Module module{name + 1, own.string() + ".rs", own};
            if (!exists(module.file)) module.file = own / "mod.rs";
            if (attribute >= 0) {
                const std::string_view literal = file[attribute + 4];
                const auto base =
                    file.depth_at(i) == 0 ? std::filesystem::path(file.path()).parent_path() : own.parent_path();
                module.file = base / literal.substr(1, literal.size() - 2);
                module.folder = module.file.parent_path();
            }
            if (!exists(module.file)) continue;
            if (attribute >= 0) file.erase(attribute, attribute + 6);
            modules.push_back(module);
        }
        return modules;
    }

    const Crate& crate_;
    OneFile& joined_;
    std::set<std::string> modules_used_;
    std::set<std::string> macros_;
};

// The modules that the crate uses, with those whose macros it takes again after "#[macro_use] ".
std::set<std::string> add_crate(const Crate& crate, const SourceFile& root, OneFile& joined) {
    RustJoiner joiner(crate, joined);
    joiner.add(root, crate.root.parent_path());
    joined.text += joiner.macro_exports();
    return joiner.modules_used();
}

}  // namespace

OneFile join_rust(const std::string& path, const std::string& text) {
    const std::vector<Crate> crates = crates_of(path);
    const SourceFile main(kRust, path, text);
    OneFile alone;
    std::set<std::string> used = add_crate(crates[0], main, alone);
    const bool needs_lenience = crates[0].is_of_older_edition && alone.text.find("static mut") != std::string::npos;
    if (used.empty() && !needs_lenience)
        return trimmed(alone.text) == trimmed(text) ? OneFile::alone(path, text) : alone;
    for (std::size_t known = 0; std::exchange(known, used.size()) != used.size();) {
        for (const Crate& crate : crates) {
            OneFile unused;
            if (used.contains(crate.module)) used.merge(add_crate(crate, SourceFile(kRust, crate.root), unused));
        }
    }

    // The main file's inner attributes must stay first, and a macro must come before its use.
    OneFile joined{crates[0].is_of_older_edition ? "#![allow(static_mut_refs)]\n" : ""};
    int heading = 0;
    while (main.run_together(heading, heading + 3) == "#![") heading = main.find("]", heading) + 1;
    const int heading_lines = main.size() > heading ? main.line_of(heading) - 1 : 0;
    std::size_t split = 0;
    for (int line = 0; line < heading_lines; ++line) split = text.find('\n', split) + 1;
    joined.append(with_replaced(text.substr(0, split), "///", "// "), path);
    for (const Crate& crate : crates) {
        if (!used.contains(crate.module)) continue;
        if (used.contains("#[macro_use] " + crate.module)) joined.text += "#[macro_use] ";
        joined.text += fmt::format("pub mod {} {{\n", crate.module);
        add_crate(crate, SourceFile(kRust, crate.root), joined);
        joined.text += "}\n";
    }
    add_crate(crates[0], SourceFile(kRust, path, std::string(heading_lines, '\n') + text.substr(split)), joined);
    return joined;
}

}  // namespace petri
