#include "referee/support/unicode.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace petri {

std::string decoded(std::string_view bytes) {
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark = 0;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
    std::string text;
    // A conversion that lacks room tells how much it needs.
    for (std::int32_t length = size; length != std::ssize(text);) {
        text.resize(length);
        status = U_ZERO_ERROR;
        length = ucnv_convert("UTF-8", marked != nullptr ? marked : "UTF-8", text.data(), length, bytes.data() + mark,
                              size - mark, &status);
    }
    return text;
}

std::u16string to_utf16(std::string_view utf8) {
    const auto text = icu::UnicodeString::fromUTF8(utf8);
    return {text.getBuffer(), static_cast<std::size_t>(text.length())};
}

std::string to_utf8(std::u16string_view utf16) {
    std::string text;
    icu::UnicodeString(utf16.data(), static_cast<std::int32_t>(utf16.size())).toUTF8String(text);
    return text;
}

}  // namespace petri
