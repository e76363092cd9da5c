#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "referee/support/error.h"

namespace petri {

// A new folder inside `parent`, removed with this object.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path())
        : path_(parent / "petri-XXXXXX") {
        std::error_code ignored;  // mkdtemp reports whatever matters
        std::filesystem::create_directories(parent, ignored);
        if (mkdtemp(path_.data()) == nullptr) throw errno_error("cannot write in " + parent.string());
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::filesystem::path path() const { return path_; }

private:
    std::string path_;
};

}  // namespace petri
