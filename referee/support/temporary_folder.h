#pragma once

// What Petri makes for the time being is locked while it is in use. A lock ends with its process, even under kill -9,
// so whatever is found unlocked has been abandoned, and the next run removes it.

#include <filesystem>
#include <string_view>

#include "referee/support/descriptor.h"

namespace petri {

// Removes this user's unlocked entries of `folder` whose names begin with `prefix`.
void remove_abandoned(const std::filesystem::path& folder, std::string_view prefix);

// Not open if `path` was taken for abandoned in the moment since it was made.
Descriptor lock_as_in_use(const std::filesystem::path& path);

// A new folder inside `parent`, removed with this object.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    TemporaryFolder(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path path() const { return path_; }

private:
    std::string path_;
    Descriptor lock_;
};

}  // namespace petri
