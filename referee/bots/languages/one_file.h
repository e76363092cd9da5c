#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace petri {

// A directive that tells a compiler where the next line is from.
using LineMark = std::string (*)(const std::string& file, int line);

// Where the lines of a joined file came from.
class Origins {
public:
    // From `line` on, or from that `column` of it. A `first_line` of 0 means that only the file is known.
    void add(int line, const std::string& file, int first_line, int column = 0);

    bool is_empty() const { return runs_.empty(); }
    bool has_several_runs() const { return runs_.size() > 1; }

    // For a league to keep.
    std::string text() const;
    static Origins from_text(const std::string& text);

    // A compiler's or a runtime's message about `built_as`, in whatever folder, with the user's own files and lines.
    std::string translated(std::string_view message, std::string_view built_as) const;

    // The joined `text`, with a mark wherever it passes to another place in the user's files.
    std::string marked(std::string_view text, LineMark mark) const;

private:
    struct Run {
        int line = 0;
        std::string file;
        int first_line = 0;
        int column = 0;  // in bytes, from 0
    };

    const Run& run_at(int line) const;

    std::vector<Run> runs_;
};

// A bot as it would be pasted into CodinGame.
struct OneFile {
    std::string text;
    Origins origins;
    std::set<std::string> files;  // that went into it
    std::set<std::string> seen;   // other files that decided what went in, and folders, which end in a slash
    std::string objection;        // why it could play here, but not on the site

    static OneFile alone(const std::string& path, const std::string& text);

    // Adds whole lines, which begin at `first_line` of the user's `file`.
    void append(std::string_view lines, const std::string& file, int first_line = 1);
};

// What `join` gives. It is called again only when `key` is new, or one of the files that it saw has changed.
OneFile remembered(const std::string& key, const std::function<OneFile()>& join);

// The two halves of that. Nothing is remembered if one of the files was edited after it `began` to be read.
std::optional<OneFile> recalled(const std::string& key);
void remember(const std::string& key, OneFile made, std::filesystem::file_time_type began);

// A path as the user would give it: from the current folder, if it is near.
std::string as_user_sees(const std::filesystem::path& path);

// A message with the paths below the current folder made relative.
std::string shown(const std::string& text);

}  // namespace petri
