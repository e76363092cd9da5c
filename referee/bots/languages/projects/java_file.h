#pragma once

#include <set>
#include <string>
#include <vector>

#include "referee/bots/languages/projects/source_file.h"

namespace petri {

struct JavaImport {
    std::string name;  // "java.util.*"
    std::string as_written;
};

struct JavaMember {
    std::string name;
    bool is_enum_constant = false;
    bool is_method = false;

    auto operator<=>(const JavaMember&) const = default;
};

struct JavaFile {
    explicit JavaFile(SourceFile file);

    std::string full_name_of(const std::string& type) const { return package.empty() ? type : package + "." + type; }
    bool names_in_full(const std::string& full_name) const { return !uses_of(full_name).empty(); }

    bool has_member(const std::string& name) const;

    // Whether it uses the name as it would a class's, and does not declare it.
    bool names_foreign_type(const std::string& name) const;

    std::set<JavaMember> static_members_of(const std::string& type) const;

    // These three edit `source`. The first writes `outer.` before each use of a member that was imported.
    void qualify(const JavaMember& member, const std::string& outer);
    void shorten(const std::string& full_name);
    void drop_header_and_public();

    SourceFile source;
    std::string package;
    std::vector<JavaImport> imports;
    std::set<std::string> types;      // at the top level
    std::set<std::string> all_types;  // the nested ones too
    std::set<std::string> words;

private:
    bool declares_type_at(int index) const;
    std::string_view after_name(int index) const;
    bool declares_at(int index) const;
    bool ends_type_arguments(int index) const;
    int end_of_type_arguments(int start) const;
    bool is_in_case_label(int index) const;
    std::vector<int> uses_of(const std::string& full_name) const;

    int body_ = 0;  // the first token after the imports
};

}  // namespace petri
