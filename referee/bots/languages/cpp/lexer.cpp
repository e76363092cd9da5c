#include "referee/bots/languages/cpp/lexer.h"

#include <algorithm>
#include <cctype>

#include "referee/support/text.h"

namespace petri::cpp {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_word_character(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80; }

std::size_t length_through(std::string_view text, std::string_view closing, std::size_t from) {
    const std::size_t at = text.find(closing, from);
    return at == std::string::npos ? text.size() : at + closing.size();
}

std::size_t line_comment_length(std::string_view text) {
    std::size_t end = text.find('\n');
    while (end != std::string::npos && text[end - 1] == '\\') end = text.find('\n', end + 1);
    return std::min(end, text.size());
}

// A quote that its line does not close, as in `#error don't`, stands alone.
std::size_t quoted_length(std::string_view text) {
    for (std::size_t i = 1; i < text.size() && text[i] != '\n'; i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == text[0]) return i + 1;
    }
    return 1;
}

std::size_t word_length(std::string_view text) {
    const auto continues = [&](std::size_t i) {
        if (is_word_character(text[i])) return true;
        const bool separates_digits = text[i] == '\'' && i + 1 < text.size() && is_word_character(text[i + 1]);
        return is_digit(text[0]) && (text[i] == '.' || separates_digits);
    };
    std::size_t length = 1;
    while (length < text.size() && continues(length)) ++length;

    const std::string_view word = text.substr(0, length);
    const bool is_raw = word == "R" || word == "uR" || word == "UR" || word == "LR" || word == "u8R";
    if (!is_raw || !text.substr(length).starts_with('"')) return length;
    const std::size_t opening = text.find('(', length);
    if (opening == std::string::npos) return length;
    return length_through(text, ")" + std::string(text.substr(length + 1, opening - length - 1)) + '"', opening);
}

std::size_t token_length(std::string_view text) {
    if (text.starts_with("//")) return line_comment_length(text);
    if (text.starts_with("/*")) return length_through(text, "*/", 2);
    if (text.starts_with("\\\n")) return 2;
    if (text[0] == '"' || text[0] == '\'') return quoted_length(text);
    return is_word_character(text[0]) ? word_length(text) : 1;
}

}  // namespace

std::string_view take_token(std::string_view& text) {
    const std::string_view token = text.substr(0, text.empty() ? 0 : token_length(text));
    text.remove_prefix(token.size());
    return token;
}

bool mentions(std::string_view code, std::string_view word) {
    if (code.find(word) == std::string::npos) return false;
    while (!code.empty()) {
        if (take_token(code) == word) return true;
    }
    return false;
}

std::string_view Directive::macro() const {
    std::string_view rest = argument;
    return take_token(rest);
}

Directive directive_in(std::string_view code) {
    if (!code.starts_with('#')) return {};
    code = trimmed(code.substr(1));
    const std::string_view name = take_token(code);
    return {name, trimmed(code)};
}

Code lines_in(std::string_view text, const std::string& file) {
    Code lines;
    for (int number = 1; !text.empty(); number = lines.back().last + 1) {
        CodeLine& line = lines.emplace_back(CodeLine{.file = file, .first = number});
        for (std::string_view token = take_token(text); !token.empty() && token != "\n"; token = take_token(text)) {
            line.text += token;
            const bool is_comment = token.starts_with("//") || token.starts_with("/*");
            if (token != "\\\n") line.code += is_comment ? " " : token;
        }
        line.code = std::string(trimmed(line.code));
        line.last = number + static_cast<int>(std::ranges::count(line.text, '\n'));
    }
    return lines;
}

}  // namespace petri::cpp
