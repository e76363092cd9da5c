#include "referee/support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace petri {
namespace {

// The length of the UTF-8 character that `bytes` begins with, or 0 if there is none.
std::size_t character_length(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    if (lead < 0x80) return 1;
    const std::size_t length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) return 0;
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) return 0;
        code = (code << 6) | (byte & 0x3F);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return overlong || surrogate || code > 0x10FFFF ? 0 : length;
}

}  // namespace

std::string valid_utf8(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::size_t length = character_length(bytes);
        text += length == 0 ? "\uFFFD" : bytes.substr(0, length);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

std::string printable(std::string_view bytes) {
    const std::string text = valid_utf8(bytes);
    std::string shown;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if (byte == 0xC2 && static_cast<unsigned char>(text[i + 1]) < 0xA0) {  // a C1 control
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[++i]));
        } else if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F) {
            shown += fmt::format("\\x{:02x}", byte);
        } else {
            shown += text[i];
        }
    }
    return shown;
}

std::string one_line(std::string_view bytes) {
    std::string text = printable(bytes);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

std::string shortened(std::string_view bytes, std::size_t characters) {
    std::size_t end = 0;
    for (; end < bytes.size() && characters > 0; --characters) {
        end += std::max<std::size_t>(character_length(bytes.substr(end)), 1);
    }
    return std::string(bytes.substr(0, end)) + (end < bytes.size() ? "..." : "");
}

std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](unsigned char letter) { return letter <= ' '; };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string with_replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::string quote(std::string_view bytes) {
    // Text copied from a web page may have these, and they look just like blanks.
    return "'" + with_replaced(one_line(shortened(bytes, 80)), "\u00A0", "<no-break space>") + "'";
}

std::string shell_word(std::string_view word) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view("_-+=.,/:@%").find(static_cast<char>(c)) != std::string::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    return "'" + with_replaced(word, "'", "'\\''") + "'";
}

std::string count_of(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

}  // namespace petri
