// kotlinc cannot be asked what a name means, so Kotlin's rules for top-level names are followed here: the files that
// declare what the main file names, and so on, lose their packages, and a name that two of them declare is numbered.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>

#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/projects/source_file.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

struct KotlinImport {
    std::string name;  // "kotlin.math.*"
    std::string alias;
};

struct KotlinDeclaration {
    std::string name;
    bool is_private = false;
    bool is_extension = false;
    bool is_operator = false;  // so it is called without its name
    bool is_function = false;
};

struct KotlinFile {
    explicit KotlinFile(SourceFile file) : source(std::move(file)) {
        read_heading();
        for (int i = body, brackets = 0; i < source.size(); ++i) {
            brackets += (source[i] == "(") - (source[i] == ")");
            if (brackets == 0 && source.depth_at(i) == 0) read_declaration(i);
        }
        for (const std::string& word : source.words()) words.insert(word);
    }

    std::string full_name(const std::string& name) const { return package.empty() ? name : package + "." + name; }
    bool declares(const std::string& name) const {
        return std::ranges::count(declarations, name, &KotlinDeclaration::name) > 0;
    }

    // How near `other`'s declaration is to this file: 1 for its own, and 0 if it cannot see it.
    int nearness_of(const KotlinFile& other, const KotlinDeclaration& declaration) const {
        const std::string full = other.full_name(declaration.name);
        const auto imports_it = [&](const KotlinImport& one) { return (one.name + ".").starts_with(full + "."); };
        if (declaration.is_private) return &other == this ? 1 : 0;
        if (std::ranges::any_of(imports, imports_it)) return 2;
        if (other.package == package) return 3;
        if (std::ranges::count(imports, other.full_name("*"), &KotlinImport::name) > 0) return 4;
        return !other.package.empty() && !mentions_of(full).empty() ? 5 : 0;
    }

    // Where each "a.b.C" begins and ends.
    std::vector<std::pair<int, int>> mentions_of(const std::string& full) const {
        const int size = 2 * static_cast<int>(std::ranges::count(full, '.')) + 1;
        const std::string first = full.substr(0, full.find('.'));
        std::vector<std::pair<int, int>> found;
        for (int i = source.find(first, body); i < source.size(); i = source.find(first, i + 1)) {
            if (source[i - 1] != "." && source.run_together(i, i + size) == full) found.emplace_back(i, i + size);
        }
        return found;
    }

    SourceFile source;
    std::string package;
    std::vector<KotlinImport> imports;
    std::vector<KotlinDeclaration> declarations;
    std::set<std::string> words;
    int body = 0;  // the first token after the imports

private:
    std::string take_dotted_name() {
        const int first = ++body;
        for (++body; source[body] == ".";) body += 2;
        return source.run_together(first, body);
    }

    void read_heading() {
        while (source.run_together(body, body + 3) == "@file:")
            body = source[body + 4] == "(" ? source.find(")", body) + 1 : body + 4;
        if (source[body] == "package") package = take_dotted_name();
        while (source[body] == "import" || source[body] == ";") {
            if (source[body] == ";") {
                ++body;
                continue;
            }
            imports.push_back({take_dotted_name()});
            if (source[body] == "as") imports.back().alias = take_dotted_name();
        }
    }

    void read_declaration(int keyword) {
        constexpr std::array<std::string_view, 7> kKeywords{"class", "interface", "object", "typealias",
                                                            "fun",   "val",       "var"};
        constexpr std::array<std::string_view, 15> kModifiers{"private",  "operator", "inline", "infix",    "data",
                                                              "enum",     "const",    "sealed", "abstract", "open",
                                                              "lateinit", "tailrec",  "value",  "suspend",  "fun"};
        const auto* kind = std::ranges::find(kKeywords, source[keyword]);
        if (kind == kKeywords.end() || source[keyword - 1] == ":" || source[keyword + 1] == "interface") return;
        int name = keyword + 1;
        KotlinDeclaration declaration{.is_function = *kind == "fun"};
        // Type parameters and a receiver come before the name of a function or a property.
        for (int at = name, angles = 0; kind >= kKeywords.begin() + 4 && at < source.size(); ++at) {
            angles += (source[at] == "<") - (source[at] == ">" && source[at - 1] != "-");
            if (angles > 0 || source[at] == ">" || source[at] == "?") continue;
            if (source[at] != "." && (!source.is_word(at) || source.is_word(at - 1)) && at > keyword + 1) break;
            declaration.is_extension |= source[at] == ".";
            name = at;
        }
        for (int at = keyword - 1; std::ranges::count(kModifiers, source[at]) > 0; --at) {
            declaration.is_private |= source[at] == "private";
            declaration.is_operator |= source[at] == "operator";
        }
        declaration.name = source[name];
        if (source.is_word(name)) declarations.push_back(declaration);
    }
};

// The folder that the packages begin in, or that Gradle and Maven keep sources in.
std::filesystem::path kotlin_root(const std::filesystem::path& main, const std::string& package) {
    for (auto folder = main.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (folder.native().ends_with("/src/main")) return folder;
    }
    std::filesystem::path root = main.parent_path();
    for (std::string rest = "." + package; rest.ends_with("." + root.filename().string()) && root.has_filename();
         root = root.parent_path())
        rest.erase(rest.size() - root.filename().native().size() - 1);
    return root;
}

class KotlinJoiner {
public:
    // The main file is the first.
    explicit KotlinJoiner(std::vector<KotlinFile> files) : files_(std::move(files)) { take(files_[0]); }

    bool needs_nothing() const { return taken_.size() == 1 && files_[0].package.empty(); }

    OneFile joined() {
        number_clashes();
        std::set<std::string> imports;
        for (KotlinFile* file : taken_) {
            take_imports(*file, imports);
            follow_numbering(*file);
            drop_packages(*file);
        }
        OneFile joined;
        for (const std::string& import : imports) joined.text += import;
        for (const KotlinFile* file : taken_) joined.append(file->source.edited_text(), file->source.path());
        return joined;
    }

private:
    // A file comes after those that it needs, so that their properties are set first.
    void take(KotlinFile& file) {
        if (!begun_.insert(&file).second) return;
        for (KotlinFile& other : files_) {
            const auto is_used = [&](const KotlinDeclaration& one) {
                const bool is_own = !one.is_function && !one.is_extension && file.declares(one.name);
                const int nearness =
                    one.is_operator || file.words.contains(one.name) ? file.nearness_of(other, one) : 0;
                return nearness > 0 && !(is_own && nearness == 3);
            };
            if (std::ranges::any_of(other.declarations, is_used)) take(other);
        }
        taken_.push_back(&file);
    }

    static std::string scope_of(const KotlinFile& file, const KotlinDeclaration& declaration) {
        return declaration.is_private ? "file " + file.source.path() : file.package;
    }

    // Extensions are told apart by their receivers. The library keeps any name that a file imports from it.
    void number_clashes() {
        std::set<std::string> imported;
        for (const KotlinFile* file : taken_) {
            for (const KotlinImport& import : file->imports) {
                if (owner_of(import.name).first == nullptr)
                    imported.insert(import.name.substr(import.name.rfind('.') + 1));
            }
        }
        std::map<std::string, int> counts;
        for (const KotlinFile* file : std::views::reverse(taken_)) {
            for (const KotlinDeclaration& one : file->declarations) {
                if (one.is_extension || names_.contains({scope_of(*file, one), one.name})) continue;
                const int count = ++counts[one.name] + (imported.contains(one.name) ? 1 : 0);
                names_[{scope_of(*file, one), one.name}] =
                    count == 1 ? one.name : fmt::format("{}_{}", one.name, count);
            }
        }
    }

    std::string new_name(const KotlinFile& owner, const KotlinDeclaration& one) const {
        return one.is_extension ? one.name : names_.at({scope_of(owner, one), one.name});
    }

    // For "a.b.Outer.Inner", the file of Outer and its declaration.
    std::pair<const KotlinFile*, const KotlinDeclaration*> owner_of(const std::string& name) const {
        for (const KotlinFile* file : taken_) {
            for (const KotlinDeclaration& one : file->declarations) {
                if (!one.is_private && (name + ".").starts_with(file->full_name(one.name) + ".")) return {file, &one};
            }
        }
        return {};
    }

    // They lead to the project's own declarations without the packages.
    void take_imports(const KotlinFile& file, std::set<std::string>& imports) const {
        for (const KotlinImport& import : file.imports) {
            std::string name = import.name;
            const auto [owner, declaration] = owner_of(name);
            const auto is_its_package = [&](const KotlinFile& one) { return one.full_name("*") == name; };
            if (owner != nullptr)
                name.replace(0, owner->full_name(declaration->name).size(), new_name(*owner, *declaration));
            const bool is_needless = import.alias.empty() && (name.find('.') == std::string::npos ||
                                                              std::ranges::any_of(files_, is_its_package));
            if (!is_needless)
                imports.insert(fmt::format("import {}{}{}\n", name, import.alias.empty() ? "" : " as ", import.alias));
        }
    }

    void follow_numbering(KotlinFile& file) const {
        std::map<std::string, std::pair<int, std::string>> meanings;  // of each name: how near, and the new name
        for (const KotlinImport& import : file.imports) {
            const std::string name = import.name.substr(import.name.rfind('.') + 1);
            if (owner_of(import.name).first == nullptr) meanings[name] = {2, name};
        }
        for (const KotlinFile* other : taken_) {
            for (const KotlinDeclaration& one : other->declarations) {
                const int nearness = one.is_extension ? 0 : file.nearness_of(*other, one);
                const auto known = meanings.find(one.name);
                if (nearness > 0 && (known == meanings.end() || nearness < known->second.first))
                    meanings[one.name] = {nearness, new_name(*other, one)};
            }
        }
        for (const auto& [name, meaning] : meanings) {
            if (meaning.second != name) file.source.rename(name, meaning.second);
        }
    }

    void drop_packages(KotlinFile& file) const {
        for (const KotlinFile* other : taken_) {
            if (other->package.empty()) continue;
            for (const KotlinDeclaration& one : other->declarations) {
                file.source.rename(other->full_name(one.name), new_name(*other, one));  // in templates
                for (const auto& [first, end] : file.mentions_of(other->full_name(one.name))) {
                    file.source.erase(first, end - 1);
                    file.source.replace(end - 1, new_name(*other, one));
                }
            }
        }
        file.source.erase(0, file.body);
    }

    std::vector<KotlinFile> files_;
    std::set<const KotlinFile*> begun_;
    std::vector<KotlinFile*> taken_;
    std::map<std::pair<std::string, std::string>, std::string> names_;  // by scope and name
};

}  // namespace

OneFile join_kotlin(const std::string& path, const std::string& text) {
    if (text.ends_with(kSiteVersionNote)) return OneFile::alone(path, text);  // a submission, saved among its sources
    const std::filesystem::path main = std::filesystem::absolute(path).lexically_normal();
    std::vector<KotlinFile> files{KotlinFile({SourceFile::Dialect::Kotlin, path, text})};
    for (const auto& other_path : sources_under(kotlin_root(main, files[0].package), main, 12)) {
        KotlinFile other({SourceFile::Dialect::Kotlin, other_path});
        const bool is_stray = other.package.empty() && other_path.parent_path() != main.parent_path();
        if (!is_stray && !other.declares("main")) files.push_back(std::move(other));
    }
    KotlinJoiner joiner(std::move(files));
    return joiner.needs_nothing() ? OneFile::alone(path, text) : joiner.joined();
}

// The site's 1.7, or else the oldest that the compiler still speaks. One that is older than that needs no flag.
std::vector<std::string> kotlin_site_flags(const std::string& path) {
    const Language& kotlin = *language_of(path);
    const auto answer = cached("Kotlin 1.7? " + version_of_toolchain(kotlin, path), [&](const auto& draft) {
        write_file(draft / "answer",
                   run_tool(kotlin, "kotlinc -language-version 1.7 -version", {}, path, draft).output);
    });
    const std::string said = read_text(answer / "answer", kMegabyte);
    constexpr std::string_view kAdvice = "use version ";
    const std::size_t advice = said.find(kAdvice);
    if (said.find("error:") == std::string::npos) return {"-language-version", "1.7", "-api-version", "1.7"};
    if (advice == std::string::npos) return {};
    const std::string oldest = said.substr(advice + kAdvice.size(), 3);
    return {"-language-version", oldest, "-api-version", oldest};
}

}  // namespace petri
