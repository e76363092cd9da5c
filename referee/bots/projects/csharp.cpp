// The files that declare what the main file names, and so on, are put under one list of usings.

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "referee/bots/projects/projects.h"
#include "referee/bots/projects/source_file.h"
#include "referee/bots/source_bot.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

struct CSharpFile {
    SourceFile source;
    std::set<std::string> declared;  // types and extension methods, each after its namespace and a dot
    bool is_taken = false;
};

CSharpFile declarations_of(SourceFile source) {
    constexpr std::array<std::string_view, 5> kTypeWords{"class", "struct", "interface", "enum", "record"};
    std::set<std::string> declared;
    std::string space;
    for (int i = 0; i < source.size(); ++i) {
        if (source[i] == "namespace")
            space = source.run_together(i + 1, std::min(source.find("{", i), source.find(";", i)));
        const bool is_type = std::ranges::count(kTypeWords, source[i]) > 0 && source.is_word(i + 1) &&
                             std::ranges::count(kTypeWords, source[i + 1]) == 0 && source[i + 1] != "where";
        if (is_type) declared.insert(space + "." + std::string(source[i + 1]));
        const bool is_extension =
            source[i] == "(" && source[i + 1] == "this" && (source.is_word(i + 2) || source[i + 2] == "(");
        if (!is_extension && source[i] != "delegate") continue;
        int name = (is_extension ? i : source.find("(", i)) - 1;
        if (source[name] == ">") {
            while (name > 0 && source[name--] != "<") {
            }
        }
        if (name != i)
            declared.insert(space + "." + std::string(source[name]) + (is_extension ? "." + source.path() : ""));
    }
    return {std::move(source), declared};
}

// "Name" of "Space.Name", and of an extension method's "Space.Name.file".
bool declares(const CSharpFile& file, const std::string& declaration, const std::set<std::string>& words) {
    const std::string own_mark = "." + file.source.path();
    const std::string name =
        declaration.ends_with(own_mark) ? declaration.substr(0, declaration.size() - own_mark.size()) : declaration;
    const std::string last = name.substr(name.rfind('.') + 1);
    return words.contains(last) || (last.ends_with("Attribute") && words.contains(last.substr(0, last.size() - 9)));
}

// A file that declares something again is another version of the project, such as an earlier bundle of it.
void take_what_is_named(std::vector<CSharpFile>& files) {
    std::set<std::string> words;
    std::set<std::string> declared;
    const auto take = [&](CSharpFile& file) {
        file.is_taken = true;
        for (const std::string& word : file.source.words()) words.insert(word);
        declared.insert(file.declared.begin(), file.declared.end());
    };
    const auto is_wanted = [&](const CSharpFile& file) {
        if (file.is_taken) return false;
        const bool is_part = file.source.find("partial") < file.source.size();
        return file.source.has({"global", "using"}) || std::ranges::any_of(file.declared, [&](const std::string& name) {
                   return (is_part || !declared.contains(name)) && declares(file, name, words);
               });
    };
    for (auto file = files.begin(); file != files.end(); file = std::ranges::find_if(files, is_wanted)) take(*file);
}

// Also gives a file-scoped namespace braces. Returns the text that must follow the file.
std::string take_usings(SourceFile& file, std::set<std::string>& usings) {
    int i = 0;
    while (true) {
        const int first = file[i] == "global" ? i + 1 : i;
        if (file[first] != "using" || file[first + 1] == "var" || file[first + 1] == "(") break;
        const int end = file.find(";", first) + 1;
        usings.insert(file.as_written(first, end));
        file.erase(std::exchange(i, end), end);
    }
    if (file[i] != "namespace" || file.find(";", i) >= file.find("{", i)) return "";
    file.replace(file.find(";", i), " {");
    return "}\n";
}

std::optional<std::filesystem::path> project_file_for(const std::filesystem::path& main) {
    std::filesystem::path folder = main.parent_path();
    std::error_code unreadable;
    for (int steps = 0; steps < 3; ++steps, folder = folder.parent_path()) {
        for (const std::filesystem::path& entry : std::filesystem::directory_iterator(folder, unreadable)) {
            if (entry.extension() == ".csproj") return entry;
        }
    }
    return std::nullopt;
}

}  // namespace

OneFile join_csharp(const std::string& path, const std::string& text) {
    const std::filesystem::path main = std::filesystem::absolute(path).lexically_normal();
    const auto project = project_file_for(main);
    std::vector<CSharpFile> files{declarations_of({path, text})};
    for (const auto& other : sources_under(project.value_or(main).parent_path(), main, 4)) {
        const SourceFile source(other);
        const bool is_program = source.has({"void", "Main", "("}) || source.has({"int", "Main", "("});
        if (!is_program) files.push_back(declarations_of(source));
    }
    take_what_is_named(files);
    std::erase_if(files, [](const CSharpFile& file) { return !file.is_taken; });

    const std::string settings = project ? read_text(*project, kMegabyte) : "";
    const bool has_implicit_usings = settings.find("<ImplicitUsings>enable") != std::string::npos ||
                                     settings.find("<ImplicitUsings>true") != std::string::npos;
    if (files.size() == 1 && !has_implicit_usings) return OneFile::alone(path, text);
    // A name may be the library's, such as Point, though a neighbour declares one too.
    if (files[0].source.find("partial") == files[0].source.size() && builds_alone(path, text))
        return OneFile::alone(path, text);

    std::set<std::string> usings;
    if (has_implicit_usings) {
        for (const char* space : {"", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"})
            usings.insert(std::string("using System") + space + ";");
    }
    std::vector<std::string> endings;
    endings.reserve(files.size());
    for (CSharpFile& file : files) endings.push_back(take_usings(file.source, usings));
    OneFile joined;
    for (const std::string& line : usings) joined.text += line + "\n";
    for (std::size_t i = 0; i < files.size(); ++i) {
        joined.append(files[i].source.edited_text(), files[i].source.path());
        joined.text += endings[i];
    }
    return joined;
}

}  // namespace petri
