#pragma once

// Which source files make up a project: those that the user names, and those that define what these leave undefined.

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "referee/bots/languages/cpp/compiler.h"

namespace petri::cpp {

bool is_source_name(const std::filesystem::path& path);

// The source of the same name beside a header, if there is one.
std::vector<std::filesystem::path> source_beside(const std::filesystem::path& header);

class SourceFinder {
public:
    // Sources are looked for in and below `folders`.
    SourceFinder(Compiler& compiler, const std::vector<std::filesystem::path>& named,
                 const std::vector<std::filesystem::path>& folders);

    // At first, only those named.
    const std::vector<Unit>& units() const { return units_; }

    // Whether a header has a source of its own name, so that the project is likely to need more than was named.
    bool expects_more() const { return !namesakes().empty(); }

    // Compiles the units, and adds what they need. Throws Error if a named one fails, or if there is a choice.
    void complete();

    // Why sources that might have been needed were left out, if the units do not link.
    const std::string& doubts() const { return doubts_; }

    // Every file that was considered.
    std::set<std::string> files_seen() const;

private:
    struct Candidate {
        Unit unit;
        bool is_namesake = false;
    };

    std::filesystem::path home() const { return std::filesystem::path(units_[0].source()).parent_path(); }
    std::set<std::filesystem::path> namesakes() const;
    void try_out(const std::set<std::filesystem::path>& sources, bool are_namesakes);
    void take_namesakes();
    bool take_needed();
    std::optional<std::filesystem::path> definer_of(const std::string& symbol) const;
    bool serves_units(const Candidate& candidate) const;

    Compiler& compiler_;
    std::vector<std::filesystem::path> nearby_;
    std::vector<Unit> units_;
    std::map<std::filesystem::path, Candidate> candidates_;
    std::set<std::filesystem::path> tried_;
    std::string doubts_;
};

}  // namespace petri::cpp
