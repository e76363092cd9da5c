#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace petri {

using Sha1 = std::array<std::uint8_t, 20>;

Sha1 sha1_of(std::span<const std::uint8_t> bytes);

// The SHA-1 of `content` in hexadecimal.
std::string fingerprint_of(std::string_view content);

// The same of a file of any size. Empty if it cannot be read.
std::string fingerprint_of_file(const std::string& path);

}  // namespace petri
