// The site takes one file with no package. So the classes that the main file names, and so on, lose their packages,
// and what they imported from each other's insides is named in full.

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "referee/bots/languages/projects/java_file.h"
#include "referee/bots/languages/projects/projects.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// Whether `file` names that class of `other`, and can see it.
bool uses(const JavaFile& file, const JavaFile& other, const std::string& type) {
    if (!file.words.contains(type)) return false;
    const std::string full_name = other.full_name_of(type);
    const auto is_imported = [&](const JavaImport& import) { return (import.name + ".").starts_with(full_name + "."); };
    if (!other.package.empty() && (std::ranges::any_of(file.imports, is_imported) || file.names_in_full(full_name)))
        return true;
    const auto is_taken = [&](const JavaImport& import) { return import.name.ends_with("." + type); };
    if (file.all_types.contains(type) || std::ranges::any_of(file.imports, is_taken)) return false;
    return file.package == other.package ||
           std::ranges::count(file.imports, other.package + ".*", &JavaImport::name) > 0;
}

std::vector<JavaFile> files_needed(const JavaFile& main, const std::vector<JavaFile>& others) {
    std::vector<JavaFile> needed{main};
    std::set<std::string> declared;
    for (const std::string& type : main.types) declared.insert(main.full_name_of(type));
    for (std::size_t user = 0; user < needed.size(); ++user) {  // NOLINT(modernize-loop-convert): it grows meanwhile
        for (const JavaFile& other : others) {
            const auto is_declared = [&](const std::string& type) {
                return declared.contains(other.full_name_of(type));
            };
            const auto is_used = [&](const std::string& type) { return uses(needed[user], other, type); };
            // A file that declares a class again is another version of the bot.
            if (std::ranges::any_of(other.types, is_declared) || std::ranges::none_of(other.types, is_used)) continue;
            for (const std::string& type : other.types) declared.insert(other.full_name_of(type));
            needed.push_back(other);
        }
    }
    return needed;
}

using JavaOwners = std::map<std::string, const JavaFile*>;  // by a class's full name

// For `a.b.Outer.Inner`, the file of `Outer` and "Outer.Inner".
std::pair<const JavaFile*, std::string> owner_of(const std::string& name, const JavaOwners& owners) {
    for (const auto& [full_name, file] : owners) {
        if (!file->package.empty() && (name + ".").starts_with(full_name + "."))
            return {file, name.substr(file->package.size() + 1)};
    }
    return {};
}

// Writing a static import out would change the meaning if the name could also be inherited, or be the library's.
void require_plain_meaning(const JavaFile& file, const std::string& member, const std::string& outer,
                           const JavaOwners& owners) {
    constexpr std::array<std::string_view, 14> kOfLibrary{"abs",   "max", "min", "pow",  "sqrt", "floor", "ceil",
                                                          "round", "exp", "log", "sort", "fill", "swap",  "random"};
    const auto may_give_it = [&](const JavaImport& import) {
        const bool is_foreign =
            import.as_written.find("static ") != std::string::npos && owner_of(import.name, owners).first == nullptr;
        return is_foreign && (import.name.ends_with("." + member) ||
                              (import.name.ends_with("*") && std::ranges::count(kOfLibrary, member) > 0));
    };
    const auto may_bequeath_it = [&](const auto& owner) {
        const JavaFile& other = *owner.second;
        const bool inherits = file.source.has({"extends"}) || file.source.has({"implements"});
        return inherits && &other != &file && !other.all_types.contains(outer.substr(outer.rfind('.') + 1)) &&
               other.has_member(member);
    };
    if (file.words.contains(member) &&
        (std::ranges::any_of(file.imports, may_give_it) || std::ranges::any_of(owners, may_bequeath_it))) {
        throw Error(file.source.path() + ": " + member + " may mean " + outer + "." + member +
                    " or another, and the site takes no static import of your own classes: name it in full, and drop "
                    "that import");
    }
}

// Without packages every file sees every class, even one that meant the library's by that name.
void require_library_not_hidden(const std::vector<JavaFile>& files, const JavaFile& owner, const std::string& type) {
    const auto nests_it = [&](const JavaFile& file) { return &file != &owner && file.all_types.contains(type); };
    if (std::ranges::any_of(files, nests_it)) return;
    for (const JavaFile& file : files) {
        if (&file != &owner && !uses(file, owner, type) && file.names_foreign_type(type)) {
            throw Error(file.source.path() + " means the library's " + type + ", which " + owner.source.path() +
                        " would hide, since the site takes no packages: rename yours");
        }
    }
}

// Returns the imports that are not of the project's own.
std::vector<std::string> flatten(JavaFile& file, const JavaOwners& owners, const std::set<std::string>& packages) {
    std::vector<std::string> foreign;
    for (const JavaImport& import : file.imports) {
        const auto [owner, inner] = owner_of(import.name, owners);
        const std::size_t dot = inner.rfind('.');
        if (owner == nullptr) {
            const bool is_own_package =
                import.name.ends_with(".*") && packages.contains(import.name.substr(0, import.name.size() - 2));
            if (!is_own_package) foreign.push_back(import.as_written);
        } else if (dot != std::string::npos) {
            const std::string outer = inner.substr(0, dot);
            for (const JavaMember& member : owner->static_members_of(outer.substr(outer.rfind('.') + 1))) {
                if (!inner.ends_with(".*") && inner.substr(dot + 1) != member.name) continue;
                require_plain_meaning(file, member.name, outer, owners);
                file.qualify(member, outer);
            }
        }
    }
    for (const auto& [full_name, owner] : owners) file.shorten(full_name);
    file.drop_header_and_public();
    return foreign;
}

// A word that looks like a neighbour's class may be a variable. If the bot builds alone, javac is asked what it reads.
bool needs_no_other(const std::vector<JavaFile>& files, const std::filesystem::path& root, const std::string& text) {
    const std::string& path = files[0].source.path();
    if (!builds_alone(path, text)) return false;
    std::string question = "What does javac read?";
    for (const JavaFile& file : files) question += file.source.edited_text();
    const auto answer = cached(question, [&](const std::filesystem::path& draft) {
        write_file(draft / "Player.java", text);
        run_tool(*language_of(path),
                 "javac -encoding UTF-8 -verbose -implicit:none -proc:none -Xstdout report -d . Player.java",
                 {"-sourcepath", root}, path, draft);
    });
    const std::string report = read_text(answer / "report", 64 * kMegabyte);
    return report.find("[parsing started") == report.rfind("[parsing started");
}

// The site starts the class Player.
std::string starter_for(const std::vector<JavaFile>& files) {
    const auto has_main = [](const JavaFile& file) { return file.source.has({"void", "main", "("}); };
    const auto player = std::ranges::find_if(files, [](const JavaFile& file) { return file.types.contains("Player"); });
    if (player != files.end() && player != files.begin()) {
        throw Error(player->source.path() + " declares Player, which the site would start in place of " +
                    files[0].source.path() + ": rename that class");
    }
    if (player != files.end() || !has_main(files[0]) || files[0].types.empty()) return "";
    const std::string stem = std::filesystem::path(files[0].source.path()).stem();
    const std::string name = files[0].types.contains(stem) ? stem : *files[0].types.begin();
    return "class Player { public static void main(String[] args) throws Throwable { " + name + ".main(args); } }\n";
}

}  // namespace

OneFile join_java(const std::string& path, const std::string& text) {
    const JavaFile main({SourceFile::Dialect::Plain, path, text});
    const std::filesystem::path main_path = std::filesystem::absolute(path).lexically_normal();
    std::filesystem::path root = main_path.parent_path();
    for (std::string package = "." + main.package;
         package.ends_with("." + root.filename().string()) && root.has_filename(); root = root.parent_path()) {
        package.erase(package.rfind('.'));
    }
    std::vector<JavaFile> others;
    std::set<std::string> packages{main.package};
    for (const auto& other_path : sources_under(root, main_path, 8)) {
        JavaFile other(SourceFile(SourceFile::Dialect::Plain, other_path));
        if (other.package.empty() && other_path.parent_path() != main_path.parent_path())
            continue;  // another project's
        if (!other.package.starts_with("java.")) packages.insert(other.package);
        others.push_back(std::move(other));
    }
    std::vector<JavaFile> files = files_needed(main, others);
    if (main.package.empty() && main.types.contains("Player") &&
        (files.size() == 1 || needs_no_other(files, root, text)))
        return OneFile::alone(path, text);

    JavaOwners owners;
    std::map<std::string, std::string> paths;  // by a class's short name
    for (const JavaFile& file : files) {
        for (const std::string& type : file.types) {
            owners[file.full_name_of(type)] = &file;
            if (const auto [known, is_new] = paths.emplace(type, file.source.path()); !is_new) {
                throw Error(known->second + " and " + file.source.path() + " both declare " + type +
                            ", and the site takes no packages: rename one");
            }
            require_library_not_hidden(files, file, type);
        }
    }
    std::set<std::string> imports;
    for (JavaFile& file : files) {
        for (const std::string& import : flatten(file, owners, packages)) imports.insert(import);
    }
    OneFile joined;
    for (const std::string& import : imports) joined.text += import + "\n";
    for (const JavaFile& file : files) joined.append(file.source.edited_text(), file.source.path());
    joined.text += starter_for(files);
    return joined;
}

}  // namespace petri
