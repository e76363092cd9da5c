// Each `mod name;` gets its file as a body. A package's library becomes a module of the main file.

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/projects/source_file.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// What a Cargo.toml says about the code. Cargo is not asked, since an older one refuses a manifest of a later edition.
struct CargoManifest {
    std::string library;                     // the name by which the main file would know it
    std::set<std::string> default_features;  // with those that they turn on
};

// The strings of each key, such as "[package]name". A list may go on over several lines.
std::map<std::string, std::vector<std::string>> strings_by_key(const std::string& text) {
    std::map<std::string, std::vector<std::string>> strings;
    std::string section;
    std::string key;
    for (std::string_view line : lines_of(text)) {
        line = trimmed(line.substr(0, line.find('#')));
        if (line.starts_with('[')) section = line;
        if (line.find('=') != std::string::npos) key = section + std::string(trimmed(line.substr(0, line.find('='))));
        for (std::size_t start = 0; (start = line.find('"')) != std::string::npos;) {
            const std::size_t end = std::min(line.find('"', start + 1), line.size() - 1);
            strings[key].emplace_back(line.substr(start + 1, end - start - 1));
            line.remove_prefix(end + 1);
        }
    }
    return strings;
}

CargoManifest read_cargo_manifest(const std::filesystem::path& file) {
    auto strings = strings_by_key(with_replaced(read_text(file, kMegabyte), "'", "\""));
    CargoManifest manifest;
    for (const char* key : {"[package]name", "[lib]name"}) {
        if (!strings[key].empty()) manifest.library = with_replaced(strings[key][0], "-", "_");
    }
    for (std::vector<std::string> left = strings["[features]default"]; !left.empty();) {
        const std::string feature = left.back();
        left.pop_back();
        const std::vector<std::string>& implied = strings["[features]" + feature];
        if (manifest.default_features.insert(feature).second) left.insert(left.end(), implied.begin(), implied.end());
    }
    return manifest;
}

constexpr auto kRust = SourceFile::Dialect::Rust;

bool is_within_cfg(const SourceFile& file, int index) {
    constexpr std::array<std::string_view, 5> kEnds{"", ";", "{", "}", "["};
    while (std::ranges::count(kEnds, file[index]) == 0 && !file[index].starts_with("cfg")) --index;
    return file[index].starts_with("cfg");
}

class RustJoiner {
public:
    // `library` is the name under which the main file knows its package's library, or empty.
    RustJoiner(std::string library, std::set<std::string> features)
        : library_(std::move(library)), features_(std::move(features)) {}

    // The modules that `file` declares are in `folder`.
    void add(SourceFile file, const std::filesystem::path& folder, bool is_in_library, int depth = 0) {
        constexpr int kDeepest = 64;
        if (depth > kDeepest) throw Error(file.path() + ": the modules include each other");
        reroute_paths(file, is_in_library);
        turn_features_on(file);
        std::vector<Module> modules = modules_in(file, folder);
        for (const Module& module : modules) file.replace(module.semicolon, std::string(" {") + kBodyMark + "}");

        const std::string text = file.edited_text();
        std::size_t start = 0;
        int line = 1;
        for (const Module& module : modules) {
            const std::size_t mark = text.find(kBodyMark, start);
            joined_.append(std::string_view(text).substr(start, mark - start), file.path(), line);
            add(SourceFile(kRust, module.file), module.folder, is_in_library, depth + 1);
            start = mark + 1;
            line = file.line_of(module.semicolon);
        }
        joined_.append(std::string_view(text).substr(start), file.path(), line);
    }

    void add_library(const std::filesystem::path& file) {
        joined_.text += "\npub mod " + library_ + " {\n";
        add(SourceFile(kRust, file), file.parent_path(), true);
        joined_.text += "}\n";
    }

    const OneFile& joined() const { return joined_; }

private:
    static constexpr char kBodyMark = '\1';

    struct Module {
        int semicolon = 0;
        std::filesystem::path file;
        std::filesystem::path folder;
    };

    void reroute_paths(SourceFile& file, bool is_in_library) const {
        for (int i = 0; i < file.size() && !library_.empty(); ++i) {
            if (file.run_together(i, i + 4) == "externcrate" + library_ + ";") file.erase(i, i + 4);
            if (file[i + 1] != ":" || file[i + 2] != ":") continue;
            if (is_in_library ? file[i] == "crate" : file[i] == library_ && file.run_together(i - 2, i) != "::") {
                file.replace(i, "crate::" + library_);
            }
        }
    }

    // The site builds with none, and `all()` is the condition that always holds.
    void turn_features_on(SourceFile& file) const {
        for (int i = file.find("feature"); i < file.size(); i = file.find("feature", i + 1)) {
            const std::string_view literal = file[i + 2];
            const bool is_condition = file[i + 1] == "=" && literal.starts_with('"') && is_within_cfg(file, i);
            if (!is_condition || !features_.contains(std::string(literal.substr(1, literal.size() - 2)))) continue;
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

    std::string library_;
    std::set<std::string> features_;
    OneFile joined_;
};

}  // namespace

OneFile join_rust(const std::string& path, const std::string& text) {
    const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
    std::filesystem::path source = folder;  // from src/bin/name/main.rs at the deepest
    for (int steps = 0; steps < 2 && source.filename() != "src"; ++steps) source = source.parent_path();
    const auto manifest_path = source.parent_path() / "Cargo.toml";
    const CargoManifest manifest = exists(manifest_path) ? read_cargo_manifest(manifest_path) : CargoManifest();
    const SourceFile main(kRust, path, text);

    RustJoiner alone("", manifest.default_features);
    alone.add(main, folder, false);
    const std::string library = exists(source / "lib.rs") ? manifest.library : "";
    if (library.empty() || !SourceFile(kRust, path, alone.joined().text).has({library, ":", ":"})) {
        return trimmed(alone.joined().text) == trimmed(text) ? OneFile::alone(path, text) : alone.joined();
    }
    RustJoiner whole(library, manifest.default_features);
    whole.add(main, folder, false);
    whole.add_library(source / "lib.rs");
    return whole.joined();
}

}  // namespace petri
