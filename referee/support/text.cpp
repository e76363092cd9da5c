#include "referee/support/text.h"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "referee/support/unicode.h"

namespace petri {

std::string valid_utf8(std::string_view bytes) { return to_utf8(to_utf16(bytes)); }

std::string printable(std::string_view bytes) {
    std::u16string shown;
    for (const char16_t unit : to_utf16(bytes)) {
        const bool is_control = (unit < u' ' && unit != u'\n' && unit != u'\t') || (unit >= 0x7F && unit < 0xA0);
        if (is_control) {
            shown += to_utf16(fmt::format("\\x{:02x}", static_cast<int>(unit)));
        } else {
            shown += unit;
        }
    }
    return to_utf8(shown);
}

std::string one_line(std::string_view bytes) {
    std::string text = printable(bytes);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

std::string shortened(std::string_view bytes, std::size_t characters) {
    std::size_t end = 0;
    for (; end < bytes.size() && characters > 0; --characters) U8_FWD_1(bytes, end, bytes.size());
    return std::string(bytes.substr(0, end)) + (end < bytes.size() ? "..." : "");
}

std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](unsigned char letter) { return letter <= ' '; };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return upper;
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

std::string shell_path(std::string_view path) {
    return shell_word((path.starts_with('-') && path != "-" ? "./" : "") + std::string(path));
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

std::optional<double> parse_decimal(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
    return value;
}

}  // namespace petri
