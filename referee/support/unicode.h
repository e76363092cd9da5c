#pragma once

// The one place where bytes become text. What is no character becomes U+FFFD.

#include <string>
#include <string_view>

namespace petri {

// A file's content as UTF-8. It is taken for UTF-8 unless it begins with the mark of another encoding.
std::string decoded(std::string_view bytes);

// Packed weights and CodinGame's limit on a submission are in UTF-16 units.
std::u16string to_utf16(std::string_view utf8);
std::string to_utf8(std::u16string_view utf16);

}  // namespace petri
