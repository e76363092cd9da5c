// The files that declare what the main file names, and so on, are put under one list of usings.

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/projects/source_file.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

struct CSharpFile {
    SourceFile source;
    std::set<std::string> names;        // by which others use it: of its types, delegates and extension methods
    std::set<std::string> whole_types;  // with their namespaces; nested and partial ones are left out
    std::set<std::string> namespaces;
    bool is_taken = false;
};

// The name before the bracket at `index`, and before any type parameters.
std::string_view method_name_at(const SourceFile& source, int index) {
    int name = index - 1;
    if (source[name] != ">") return source[name];
    while (name > 0 && source[name] != "<") --name;
    return source[name - 1];
}

CSharpFile declarations_of(const SourceFile& source) {
    constexpr std::array<std::string_view, 5> kTypeWords{"class", "struct", "interface", "enum", "record"};
    const auto is_type_word = [&](int index) { return std::ranges::count(kTypeWords, source[index]) > 0; };
    CSharpFile file{source};
    std::string space;
    int depth_of_types = 0;
    for (int i = 0; i < source.size(); ++i) {
        if (source[i] == "namespace") {
            const int end = std::min(source.find("{", i), source.find(";", i));
            space = source.run_together(i + 1, end);
            file.namespaces.insert(space);
            depth_of_types = source.depth_at(i) + (source[end] == "{" ? 1 : 0);
        }
        const bool is_outer = source.depth_at(i) <= depth_of_types;
        if (is_outer && is_type_word(i) && source.is_word(i + 1) && !is_type_word(i + 1) && source[i + 1] != "where") {
            const std::string name(source[i + 1]);
            file.names.insert({name, name.ends_with("Attribute") ? name.substr(0, name.rfind("Attribute")) : name});
            const bool is_part = source[i - 1] == "partial" || source[i - 2] == "partial";
            const bool is_generic = source[i + 2] == "<";
            if (!is_part)
                file.whole_types.insert(space + "." + name +
                                        (is_generic ? source.run_together(i + 2, source.find(">", i) + 1) : ""));
        }
        if (is_outer && source[i] == "delegate") file.names.emplace(method_name_at(source, source.find("(", i)));
        if (source[i] == "(" && source[i + 1] == "this" && source.is_word(i + 2))
            file.names.emplace(method_name_at(source, i));
    }
    return file;
}

std::optional<std::string> type_in_both(const CSharpFile& one, const CSharpFile& other) {
    const auto type = std::ranges::find_first_of(one.whole_types, other.whole_types);
    return type != one.whole_types.end() ? std::optional(type->substr(type->rfind('.') + 1)) : std::nullopt;
}

// A file that declares one of the main file's types again is no part of it: the main file may be an earlier bundle.
void take_what_is_named(std::vector<CSharpFile>& files) {
    std::set<std::string> words;
    const auto is_wanted = [&](const CSharpFile& file) {
        const bool is_named =
            std::ranges::any_of(file.names, [&](const std::string& name) { return words.contains(name); });
        return !file.is_taken && (is_named || file.source.has({"global", "using"})) && !type_in_both(file, files[0]);
    };
    for (auto file = files.begin(); file != files.end(); file = std::ranges::find_if(files, is_wanted)) {
        for (const CSharpFile& other : files) {
            if (const auto type = other.is_taken ? type_in_both(*file, other) : std::nullopt) {
                throw Error(other.source.path() + " and " + file->source.path() + " both declare " + *type +
                            ": move one away");
            }
        }
        file->is_taken = true;
        for (const std::string& word : file->source.words()) words.insert(word);
    }
}

// A using needs its namespace to be there, even if nothing in that is used.
std::string namespaces_left_empty(const std::vector<CSharpFile>& files) {
    std::set<std::string> imported;
    std::set<std::string> declared;
    for (const CSharpFile& file : files) {
        declared.insert(file.namespaces.begin(), file.namespaces.end());
        const SourceFile& source = file.source;
        for (int i = source.find("using"); file.is_taken && i < source.size(); i = source.find("using", i + 1))
            imported.insert(source.run_together(i + 1, source.find(";", i)));
    }
    std::string text;
    for (const std::string& space : imported) {
        const auto is_within = [&](const std::string& other) { return (other + ".").starts_with(space + "."); };
        const auto fills_it = [&](const CSharpFile& file) {
            return file.is_taken && std::ranges::any_of(file.namespaces, is_within);
        };
        if (std::ranges::any_of(declared, is_within) && std::ranges::none_of(files, fills_it))
            text += "namespace " + space + " {}\n";
    }
    return text;
}

// A symbol must be defined before all code, where every file sees it. So it is moved only if no other file asks for it.
std::string take_defines(std::vector<std::string>& texts) {
    std::string defines;
    for (std::string& text : texts) {
        std::string rest;
        for (const std::string_view line : lines_of(text)) {
            const auto is_in_other = [&](const std::string& other) {
                return &other != &text && other.find(trimmed(line.substr(8, line.find("//") - 8))) != std::string::npos;
            };
            if (line.starts_with("#define ") && std::ranges::none_of(texts, is_in_other)) {
                (defines += line) += '\n';
                rest += "// ";
            }
            (rest += line) += '\n';
        }
        text = rest;
    }
    return defines;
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
    return "\n}\n";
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
    std::vector<CSharpFile> files{declarations_of({SourceFile::Dialect::CSharp, path, text})};
    bool has_rivals = false;
    for (const auto& other : sources_under(project.value_or(main).parent_path(), main, 4)) {
        const SourceFile source(SourceFile::Dialect::CSharp, other);
        const bool is_program = source.has({"void", "Main", "("}) || source.has({"int", "Main", "("});
        has_rivals |= is_program;
        if (!is_program) files.push_back(declarations_of(source));
    }
    // A folder of several programs is no project, and its other files may be meant for any of them.
    if (!project && has_rivals && !files[0].source.has({"partial"}) && builds_alone(path, text))
        return OneFile::alone(path, text);
    take_what_is_named(files);
    const std::string empty_namespaces = namespaces_left_empty(files);
    std::erase_if(files, [](const CSharpFile& file) { return !file.is_taken; });

    const std::string settings = project ? read_text(*project, kMegabyte) : "";
    const bool has_implicit_usings = settings.find("<ImplicitUsings>enable") != std::string::npos ||
                                     settings.find("<ImplicitUsings>true") != std::string::npos;
    const bool may_need_more = has_implicit_usings || !empty_namespaces.empty();
    if (files.size() == 1 && (!may_need_more || builds_alone(path, text))) return OneFile::alone(path, text);

    std::set<std::string> usings;
    if (has_implicit_usings) {
        for (const char* space : {"", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"})
            usings.insert(std::string("using System") + space + ";");
    }
    std::vector<std::string> texts;
    for (CSharpFile& file : files) {
        const std::string ending = take_usings(file.source, usings);
        texts.push_back(file.source.edited_text() + ending);
    }
    OneFile joined{take_defines(texts)};
    for (const std::string& line : usings) joined.text += line + "\n";
    for (std::size_t i = 0; i < files.size(); ++i) joined.append(texts[i], files[i].source.path());
    joined.text += empty_namespaces;
    return joined;
}

}  // namespace petri
