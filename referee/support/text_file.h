#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace petri {

constexpr std::size_t kKilobyte = 1024;
constexpr std::size_t kMegabyte = 1024 * kKilobyte;

// A file's bytes as they are; "-" is stdin. Throws Error if it cannot be read or is larger than `limit`.
std::string read_bytes(const std::string& path, std::size_t limit);

// A file as UTF-8 with \n line ends, however an editor saved it: a BOM, UTF-16, CRLF or CR.
std::string read_text(const std::string& path, std::size_t limit);

// Removes the first line from `text`, and returns it without its end and trailing blanks.
std::string_view take_line(std::string_view& text);

// The lines of `text` without their ends and trailing blanks. Line n is at index n - 1.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace petri
