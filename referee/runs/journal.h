#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/support/descriptor.h"

namespace petri {

// Columns are only ever added at the end. A line under an earlier heading is read with those as unknown.
struct JournalFormat {
    std::string heading;
    std::vector<int> columns_added;  // since each earlier version
};

// A file that grows a line at a time under a heading, and survives being cut off at any byte.
class Journal {
public:
    using LineReader = std::function<void(std::string_view)>;  // throws Error for a line that is not whole

    // Reads the lines. If the last is torn it is dropped with a warning; any other fault is an Error.
    // Returns the text that was good, in today's format.
    static std::string read(const std::filesystem::path& path, const JournalFormat& format, const LineReader& reader);

    // Makes the file or reads it, and opens it for more lines.
    Journal(const std::filesystem::path& path, const JournalFormat& format, const LineReader& reader);

    void append(const std::string& line);

    // Throws Error if the file is no longer the one that was opened and written to.
    void require_intact() const;

private:
    std::string path_;
    Descriptor file_;
    std::int64_t size_ = 0;
    std::optional<std::string> failure_;
};

}  // namespace petri
