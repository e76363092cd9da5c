#include "referee/bots/languages/projects/java_file.h"

#include <algorithm>
#include <array>

#include "referee/support/text.h"

namespace petri {

JavaFile::JavaFile(SourceFile file) : source(std::move(file)) {
    while (source[body_] == "package" || source[body_] == "import" || source[body_] == ";") {
        const int end = source.find(";", body_);
        const std::string name = source.run_together(body_ + (source[body_ + 1] == "static" ? 2 : 1), end);
        if (source[body_] == "package") package = name;
        if (source[body_] == "import") imports.push_back({name, source.as_written(body_, end + 1)});
        body_ = end + 1;
    }
    for (int i = 0; i < source.size(); ++i) {
        if (source.is_word(i)) words.emplace(source[i]);
        if (!declares_type_at(i)) continue;
        all_types.emplace(source[i]);
        if (source.depth_at(i) == 0) types.emplace(source[i]);
    }
}

bool JavaFile::declares_type_at(int index) const {
    const std::string_view before = source[index - 1];
    const bool is_record = before == "record" && (source[index + 1] == "(" || source[index + 1] == "<");
    return source.is_word(index) && (before == "class" || before == "interface" || before == "enum" || is_record);
}

// As the last of `List<int[]>` does, and that of `a > b` does not.
bool JavaFile::ends_type_arguments(int index) const {
    int open = 0;
    do {
        if (!source.is_word(index) &&
            (source[index].empty() || std::string_view("<>,.?[]").find(source[index]) == std::string::npos))
            return false;
        open += int{source[index] == ">"} - int{source[index] == "<"};
        if (open == 0 && source[index] != "<") return false;
        --index;
    } while (open > 0);
    return true;
}

int JavaFile::end_of_type_arguments(int start) const {
    for (int open = 0; start < source.size(); ++start) {
        open += int{source[start] == "<"} - int{source[start] == ">"};
        if (open == 0) break;
    }
    return start;
}

bool JavaFile::has_member(const std::string& name) const {
    for (int i = source.find(name); i < source.size(); i = source.find(name, i + 1)) {
        if (source.depth_at(i) == 1 && declares_at(i) && source[i + 1] != ")") return true;
    }
    return false;
}

// Past the brackets of `int steps[]`.
std::string_view JavaFile::after_name(int index) const {
    while (source.run_together(index + 1, index + 3) == "[]") index += 2;
    return source[index + 1];
}

bool JavaFile::names_foreign_type(const std::string& name) const {
    bool is_named = false;
    for (int i = source.find(name, body_); i < source.size(); i = source.find(name, i + 1)) {
        if (declares_at(i)) return false;
        const bool is_as_type = source[i - 1] == "new" || source[i - 1] == "<" || source.is_word(i + 1) ||
                                source[i + 1] == "<" || source[i + 1] == ".";
        is_named |= is_as_type && source[i - 1] != ".";
    }
    return is_named && name != upper_case(name);  // or it may be a constant
}

// A name that follows a type is being declared.
bool JavaFile::declares_at(int index) const {
    constexpr std::array<std::string_view, 8> kNoType{"return", "case",  "new",    "else",
                                                      "throw",  "yield", "assert", "do"};
    const bool follows_type = (source.is_word(index - 1) && std::ranges::count(kNoType, source[index - 1]) == 0) ||
                              source[index - 1] == "]" || ends_type_arguments(index - 1);
    return declares_type_at(index) ||
           (follows_type && std::string_view("=(;,):").find(after_name(index)) != std::string::npos &&
            source[index - 1] != "instanceof");
}

std::set<JavaMember> JavaFile::static_members_of(const std::string& type) const {
    int i = body_;
    while (i < source.size() && !(source[i] == type && declares_type_at(i))) ++i;
    if (i == source.size()) return {};
    const bool is_interface = source[i - 1] == "interface";
    bool is_among_constants = source[i - 1] == "enum";
    const int depth = source.depth_at(i) + 1;
    std::set<JavaMember> members;
    bool is_static = is_interface;
    bool is_in_value = false;
    int brackets = 0;
    for (i = source.find("{", i) + 1; i < source.size() && source.depth_at(i) >= depth; ++i) {
        const std::string_view token = source[i];
        brackets += int{token == "("} - int{token == ")"};
        if (source.depth_at(i) > depth || brackets > 0) continue;
        if (token == "<" && !is_in_value) i = end_of_type_arguments(i);
        const std::string_view endings = is_among_constants ? "(;,{}" : "=(;,";
        const bool is_named =
            source.is_word(i) && source[i - 1] != "@" && endings.find(after_name(i)) != std::string::npos;
        if (declares_type_at(i) || (is_named && !is_in_value && (is_static || is_among_constants)))
            members.insert({std::string(token), is_among_constants,
                            !is_among_constants && !declares_type_at(i) && source[i + 1] == "("});
        is_static |= token == "static";
        is_in_value = token == "=" || (is_in_value && token != "," && token != ";");
        if (token == ";" || (token == "}" && !is_in_value)) is_static = is_interface;
        is_among_constants &= token != ";";
    }
    return members;
}

bool JavaFile::is_in_case_label(int index) const {
    while (source[index - 1] == ",") index -= 2;
    return source[index - 1] == "case";
}

// A name that the file declares for itself may hide the member, so it is left for the compiler to complain of.
// Methods and variables do not hide each other.
void JavaFile::qualify(const JavaMember& member, const std::string& outer) {
    if (all_types.contains(member.name)) return;
    std::vector<int> uses;
    for (int i = source.find(member.name, body_); i < source.size(); i = source.find(member.name, i + 1)) {
        const bool is_qualified = source[i - 1] == "." || source.run_together(i - 2, i) == "::";
        const bool is_call = source[i + 1] == "(" && source[i - 1] != "new";
        if (is_qualified || is_call != member.is_method || (member.is_enum_constant && is_in_case_label(i))) continue;
        if (declares_at(i)) return;
        uses.push_back(i);
    }
    for (const int use : uses) source.replace(use, outer + "." + member.name);
}

std::vector<int> JavaFile::uses_of(const std::string& full_name) const {
    const int tokens = 1 + 2 * static_cast<int>(std::ranges::count(full_name, '.'));
    const std::string first = full_name.substr(0, full_name.find('.'));
    std::vector<int> uses;
    for (int i = source.find(first, body_); i < source.size(); i = source.find(first, i + 1)) {
        if (source[i - 1] != "." && source.run_together(i, i + tokens) == full_name) uses.push_back(i);
    }
    return uses;
}

void JavaFile::shorten(const std::string& full_name) {
    for (const int use : uses_of(full_name))
        source.erase(use, use + 2 * static_cast<int>(std::ranges::count(full_name, '.')));
}

// A file can have only one public class.
void JavaFile::drop_header_and_public() {
    source.erase(0, body_);
    for (int i = source.find("public"); i < source.size(); i = source.find("public", i + 1)) {
        if (source.depth_at(i) == 0) source.erase(i, i + 1);
    }
}

}  // namespace petri
