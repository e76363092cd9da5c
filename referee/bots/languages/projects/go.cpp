// The files of one package are put under one list of imports.

#include <algorithm>
#include <set>

#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/projects/source_file.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

bool is_go_program(const SourceFile& file) { return file.has({"func", "main", "("}); }

// Removes the package clause and the imports, and adds the imports to `imports`.
void take_go_imports(SourceFile& file, std::set<std::string>& imports) {
    int i = file[2] == ";" ? 3 : 2;
    const auto take_one = [&] {
        const int first = i;
        i += file[i].starts_with('"') || file[i].starts_with('`') ? 1 : 2;
        imports.insert(file.as_written(first, i));
        i += file[i] == ";" ? 1 : 0;
    };
    while (file[i] == "import" && i + 1 < file.size()) {
        if (file[++i] != "(") {
            take_one();
            continue;
        }
        for (++i; i < file.size() && file[i] != ")";) take_one();
        ++i;
    }
    file.erase(0, i);
}

void require_one_package(const std::filesystem::path& main, const std::string& text) {
    const std::filesystem::path manifest = main.parent_path() / "go.mod";
    if (!exists(manifest)) return;
    const std::string settings = read_text(manifest, kMegabyte);
    SourceFile file(SourceFile::Dialect::Plain, main, text);
    std::set<std::string> imports;
    take_go_imports(file, imports);
    for (const std::string_view line : lines_of(settings)) {
        const auto is_own = [&](const std::string& import) {
            return import.find("\"" + std::string(trimmed(line.substr(7))) + "/") != std::string::npos;
        };
        if (line.starts_with("module ") && std::ranges::any_of(imports, is_own))
            throw Error(
                as_user_sees(main) +
                " imports a package of its own module, and the site takes only one: move that code into package main");
    }
}

}  // namespace

OneFile join_go(const std::string& path, const std::string& text) {
    const std::filesystem::path main = std::filesystem::absolute(path).lexically_normal();
    require_one_package(main, text);
    if (sources_under(main.parent_path(), main, 0).empty()) return OneFile::alone(path, text);

    // Go knows which files are for tests, or for other systems.
    const Completed listing =
        run_tool(*language_of(path), R"(go list -e -f '{{join .GoFiles "\n"}}')", {}, path, main.parent_path());
    std::vector<SourceFile> files{{SourceFile::Dialect::Plain, as_user_sees(path), text}};
    bool has_rivals = false;
    for (const std::string_view name : lines_of(listing.output)) {
        const auto other = main.parent_path() / name;
        if (other == main || !name.ends_with(".go") || !exists(other)) continue;
        const SourceFile file(SourceFile::Dialect::Plain, other);
        has_rivals |= is_go_program(file);
        if (file[1] == "main" && !is_go_program(file)) files.push_back(file);
    }
    // A folder of several programs is no package, and its other files may be meant for any of them.
    if (files.size() == 1 || (has_rivals && builds_alone(path, text))) return OneFile::alone(path, text);

    std::ranges::sort(files, {}, &SourceFile::path);  // the order in which Go initialises them
    std::set<std::string> imports;
    for (SourceFile& file : files) take_go_imports(file, imports);
    OneFile joined{"package main\n\nimport (\n"};
    for (const std::string& import : imports) joined.text += "\t" + import + "\n";
    joined.text += ")\n";
    for (const SourceFile& file : files) {
        // A build tag has done its work, and is an error below the imports.
        joined.append(with_replaced(file.edited_text(), "//go:build ", "// was built if "), file.path());
    }
    return joined;
}

}  // namespace petri
