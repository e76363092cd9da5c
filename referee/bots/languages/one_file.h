#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace petri {

// Where the lines of a joined file came from.
class Origins {
public:
    // From `line` on. A `first_line` of 0 means that only the file is known.
    void add(int line, const std::string& file, int first_line) { runs_.push_back({line, file, first_line}); }

    bool is_empty() const { return runs_.empty(); }

    // For a league to keep.
    std::string text() const;
    static Origins from_text(const std::string& text);

    // A compiler's or a runtime's message about `built_as`, in whatever folder, with the user's own files and lines.
    std::string translated(std::string_view message, std::string_view built_as) const;

private:
    struct Run {
        int line = 0;
        std::string file;
        int first_line = 0;
    };

    const Run& run_at(int line) const;

    std::vector<Run> runs_;
};

// A bot as it would be pasted into CodinGame.
struct OneFile {
    std::string text;
    Origins origins;
    std::set<std::string> files;  // that went into it

    static OneFile alone(const std::string& path, const std::string& text);

    // Adds whole lines, which begin at `first_line` of the user's `file`.
    void append(std::string_view lines, const std::string& file, int first_line = 1);
};

// A path as the user would give it: from the current folder, if it is near.
std::string as_user_sees(const std::filesystem::path& path);

}  // namespace petri
