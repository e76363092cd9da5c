#pragma once

#include <fstream>
#include <string>

#include "referee/support/temporary_folder.h"

namespace petri {

// Files for one test.
class ScratchFolder {
public:
    ScratchFolder() { create_directory(inner_); }

    std::string path(const std::string& name = "") const { return inner_ / name; }

    std::string write(const std::string& name, const std::string& content) const {
        std::ofstream(path(name), std::ios::binary) << content;
        return path(name);
    }

private:
    TemporaryFolder folder_;
    std::filesystem::path inner_ = folder_.path() / "files";  // the outer one is locked
};

}  // namespace petri
