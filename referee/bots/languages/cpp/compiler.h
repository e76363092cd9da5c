#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "referee/bots/languages/cpp/expansion.h"
#include "referee/bots/languages/cpp/header_folders.h"
#include "referee/bots/languages/cpp/object_file.h"
#include "referee/bots/languages/cpp/readable_view.h"
#include "referee/support/temporary_folder.h"

namespace petri::cpp {

// A source file, as far as the compiler has been through it.
struct Unit {
    Expansion expansion;
    std::filesystem::path preprocessed;
    std::optional<ObjectFile> object;

    const std::string& source() const { return expansion.source(); }
};

// The site's compiler, to ask about a project. For any thread. Paths are canonical.
// A failure throws Error with the compiler's own message.
class Compiler {
public:
    explicit Compiler(HeaderFolders folders);

    Unit preprocess(const std::filesystem::path& source);

    // As a file that stands alone, with nothing but the system's headers.
    Unit preprocess_text(const std::string& text);

    // Unoptimised, so that the object shows what the code asks for.
    void compile(Unit& unit);

    bool can_link(const std::vector<Unit>& units);

private:
    std::vector<std::string> header_flags(const HeaderFolders& folders) const;
    Unit preprocess_once(const std::string& source, std::vector<std::string> flags, std::string& failure);
    std::filesystem::path new_file(std::string_view extension);
    std::vector<std::string> command_with(const std::vector<std::string>& flags) const;

    HeaderFolders folders_;
    std::vector<std::string> command_;
    std::vector<std::filesystem::path> system_folders_;
    TemporaryFolder scratch_;
    ReadableView view_;
    std::atomic<int> files_made_ = 0;
};

// With paths below the current folder made relative.
std::string shown(const std::string& text);

}  // namespace petri::cpp
