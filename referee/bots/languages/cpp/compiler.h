#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "referee/bots/languages/cpp/expansion.h"
#include "referee/bots/languages/cpp/header_folders.h"
#include "referee/bots/languages/cpp/object_file.h"
#include "referee/bots/languages/cpp/readable_view.h"
#include "referee/bots/languages/one_file.h"
#include "referee/support/temporary_folder.h"

namespace petri::cpp {

bool is_c_name(const std::filesystem::path& path);

// What a project's .c files are.
enum class CSources : std::uint8_t {
    Only,   // the whole bot is in C
    AsC,    // among C++, which calls them through extern "C"
    AsCpp,  // C++ under another name
};

// A source file, as far as the compiler has been through it.
struct Unit {
    Expansion expansion;
    std::filesystem::path preprocessed;
    std::optional<ObjectFile> object;
    bool is_users_file = false;

    const std::string& source() const { return expansion.source(); }
};

// The site's compiler, to ask about a project. For any thread. Paths are canonical.
// A failure throws Error with the compiler's own message.
class Compiler {
public:
    Compiler(HeaderFolders folders, CSources c_sources);

    bool takes(const std::filesystem::path& source) const { return c_sources_ != CSources::Only || is_c_name(source); }

    // A source that has been compiled before, and has not changed since, comes with its object.
    Unit preprocess(const std::filesystem::path& source);

    // As a file that stands alone, with nothing but the system's headers.
    Unit preprocess_text(const std::string& text);

    // Unoptimised, so that the object shows what the code asks for.
    void compile(Unit& unit);

    bool can_link(const std::vector<Unit>& units);

private:
    std::vector<std::string> header_flags(const HeaderFolders& folders) const;
    Unit preprocess_once(const std::string& source, std::vector<std::string> flags, std::string& failure);
    const char* dialect() const { return c_sources_ == CSources::Only ? "c" : "c++"; }
    Expansion expansion_of(std::string_view output) const;
    std::string key_of(const std::string& source) const;
    std::filesystem::path new_file(std::string_view extension);
    std::vector<std::string> command_with(const std::vector<std::string>& flags) const;

    HeaderFolders folders_;
    CSources c_sources_;
    std::vector<std::string> command_;
    std::string version_;
    std::vector<std::filesystem::path> system_folders_;
    std::filesystem::file_time_type began_ = std::filesystem::file_time_type::clock::now();
    TemporaryFolder scratch_;
    ReadableView view_;
    std::atomic<int> files_made_ = 0;
};

}  // namespace petri::cpp
