#pragma once

#include <filesystem>
#include <mutex>
#include <set>
#include <string>

namespace petri::cpp {

constexpr std::size_t kLargestSource = std::size_t{16} << 20;

// The compiler reads neither UTF-16 nor `#include "ai\think.h"`, and both come from Windows. For a project that has
// them, this is a tree of links to the whole disk, in which those files alone are replaced by mended copies.
class ReadableView {
public:
    explicit ReadableView(std::filesystem::path root) : root_(std::move(root)) {}

    // Where the compiler is to look for an absolute path.
    std::string path_of(const std::filesystem::path& real) const;

    // A path or a message, with the view's own folder taken out.
    std::string without_root(const std::string& text) const;

    // Replaces the file if it needs that. For any thread.
    void mend(const std::filesystem::path& real);

    // Rises with each file that is replaced.
    int changes() const;

private:
    std::filesystem::path root_;
    mutable std::mutex mutex_;
    std::set<std::filesystem::path> checked_;
    int changes_ = 0;
};

}  // namespace petri::cpp
