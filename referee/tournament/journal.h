#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "referee/support/descriptor.h"

namespace petri {

// A file that grows a line at a time under a heading, and survives being cut off at any byte.
class Journal {
public:
    using LineReader = std::function<void(std::string_view)>;  // throws Error for a line that is not whole

    // Reads the lines. If the last is torn it is dropped with a warning; any other fault is an Error.
    // Returns the text that was good.
    static std::string read(const std::filesystem::path& path, const std::string& heading, const LineReader& reader);

    // Makes the file or reads it, and opens it for more lines.
    Journal(const std::filesystem::path& path, const std::string& heading, const LineReader& reader);

    void append(const std::string& line);

private:
    std::string path_;
    Descriptor file_;
    std::optional<std::string> failure_;
};

}  // namespace petri
