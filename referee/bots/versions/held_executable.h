#pragma once

#include <filesystem>
#include <string>

#include "referee/support/descriptor.h"

namespace petri {

// A hidden copy of an executable, beside it. The original can then be rebuilt or overwritten, while the copy finds the
// same neighbours, and leaves its files in the same place.
class HeldExecutable {
public:
    // Whether it is a program of the user's own, in a folder that can take the copy.
    static bool can_hold(const std::filesystem::path& file);

    HeldExecutable(const std::filesystem::path& file, std::string_view content);
    HeldExecutable(const HeldExecutable&) = delete;
    ~HeldExecutable();

    // It stays good even if the folder is cleaned out.
    std::string path_to_run() const;

    bool is_copy(const std::filesystem::path& path) const;

    // Whether a program has made this name out of the copy's, as in `bot.cfg` for `bot`.
    bool is_named_after_copy(const std::filesystem::path& path) const;

private:
    std::filesystem::path copy_;
    std::string mark_;  // the start of its name
    Descriptor lock_;
};

}  // namespace petri
