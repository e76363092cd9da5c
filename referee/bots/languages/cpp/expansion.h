#pragma once

// What the preprocessor made of one source, read from its output. System headers are left out.

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace petri::cpp {

struct ExpandedLine {
    std::string file;
    int number = 0;
    std::string text;  // code with its macros expanded, or a define, undef or pragma

    bool is_code() const { return !text.starts_with('#'); }
    auto operator<=>(const ExpandedLine&) const = default;
};

// An #include that the preprocessor came to.
struct Include {
    int line = 0;
    std::string name;
    bool is_system = false;
    bool is_quoted = false;
    std::optional<std::size_t> reading;  // none for a system header, and for one that a guard kept out
};

// One pass through one file.
struct Reading {
    std::string file;
    bool is_within_braces = false;  // as a table in an enum is
    std::vector<ExpandedLine> lines;
    std::vector<Include> includes;
};

struct Expansion {
    std::vector<Reading> readings;  // the source's own comes first
    bool is_c_among_cpp = false;

    const std::string& source() const { return readings.front().file; }
    std::set<std::string> files() const;
    std::set<std::string> system_headers() const;
    bool has_line(const std::function<bool(const ExpandedLine&)>& is_wanted) const;
    ExpandedLine first_mention(const std::string& name) const;

    // Whether it has "#pragma GCC KIND" with `word` in it.
    bool has_pragma(std::string_view kind, std::string_view word = "") const;

    // Such code is built with -mavx2 at home. The site has no such flag.
    bool needs_target() const;
};

// The pragmas that say how the code after them is compiled.
bool is_option_pragma(std::string_view line);

// `real_path` gives the file behind a name in the output.
Expansion parse_expansion(std::string_view output, const std::vector<std::filesystem::path>& system_folders,
                          const std::function<std::string(const std::string&)>& real_path);

}  // namespace petri::cpp
