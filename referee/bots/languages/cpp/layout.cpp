#include "referee/bots/languages/cpp/layout.h"

#include <fmt/core.h>

#include <cctype>
#include <set>

#include "referee/support/text.h"
#include "referee/support/unicode.h"

namespace petri::cpp {
namespace {

constexpr std::size_t kFullLine = 2000;  // few lines, since an editor may make each line end two characters

bool is_one_of(char c, std::string_view some) { return some.find(c) != std::string::npos; }

// Whether the two would join: into one word, literal or number, or into a longer operator.
bool need_blank(std::string_view before, std::string_view after) {
    const auto is_wordlike = [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 || is_one_of(c, "_$\"'.");
    };
    const char a = before.back();
    const char b = after.front();
    const auto are = [=](std::string_view first, std::string_view second) {
        return is_one_of(a, first) && is_one_of(b, second);
    };
    const bool ends_in_exponent = is_one_of(before[0], "0123456789") && is_one_of(a, "eEpP");
    return (is_wordlike(a) && is_wordlike(b)) || ends_in_exponent || are("-+*/%^&|<>=!", "=") ||
           are("-+&|<>:#", "-+&|<>:#") || are("/", "/*") || are("*", "/") || are("<%", "%:>") || are("=.>", ">*");
}

// A macro can see the blanks in its arguments, by making a string of them, and the line on which it is used.
struct Macros {
    std::set<std::string_view> names;
    bool see_blanks = false;
    bool see_lines = false;

    explicit Macros(const Code& code) {
        for (const CodeLine& line : code) {
            const Directive directive = line.directive();
            if (directive.name != "define") continue;
            names.insert(directive.macro());
            see_blanks = see_blanks || mentions(with_replaced(directive.argument, "##", " "), "#");
            see_lines = see_lines || mentions(directive.argument, "__LINE__");
        }
    }

    bool are_used_in(std::string_view code) const {
        while (!code.empty()) {
            if (names.contains(take_token(code))) return true;
        }
        return false;
    }
};

class Squeezer {
public:
    explicit Squeezer(const Code& code) : macros_(code) {}

    void add(std::string_view code) {
        if (code.starts_with('#')) {
            end_line();
            text_ += code;
            end_line();
            return;
        }
        if (text_.size() - line_start_ >= kFullLine || (macros_.see_lines && macros_.are_used_in(code))) end_line();
        for (bool follows_blank = true; !code.empty();) {
            const std::string_view token = take_token(code);
            const bool is_blank = token == " " || token == "\t";
            if (!is_blank) add_token(token, follows_blank);
            follows_blank = is_blank;
        }
    }

    std::string finish() {
        end_line();
        return text_;
    }

private:
    void end_line() {
        if (text_.size() > line_start_) text_ += '\n';
        line_start_ = text_.size();
    }

    void add_token(std::string_view token, bool follows_blank) {
        if (follows_blank && text_.size() > line_start_ && (open_in_macro_ > 0 || need_blank(last_, token)))
            text_ += ' ';
        if (token == "(" && (open_in_macro_ > 0 || (macros_.see_blanks && macros_.names.contains(last_))))
            ++open_in_macro_;
        if (token == ")" && open_in_macro_ > 0) --open_in_macro_;
        text_ += token;
        last_ = token;
    }

    Macros macros_;
    std::string text_;
    std::size_t line_start_ = 0;
    std::string_view last_;
    int open_in_macro_ = 0;  // brackets
};

std::string without_comments(const Code& code) {
    std::string text;
    for (const CodeLine& line : code) {
        if (!line.code.empty()) text += line.code + '\n';
    }
    return text;
}

}  // namespace

std::size_t characters_in(std::string_view text) { return to_utf16(text).size(); }

std::string as_written(const Code& code) {
    std::string text;
    for (const CodeLine& line : code) text += line.text + '\n';
    while (text.ends_with("\n\n")) text.pop_back();
    return text;
}

std::string squeezed(const Code& code) {
    Squeezer squeezer(code);
    for (const CodeLine& line : code) squeezer.add(line.code);
    return squeezer.finish();
}

std::string fitted(const Code& code) {
    for (const auto layout : {as_written, without_comments}) {
        if (std::string text = layout(code); characters_in(text) <= kCharacterLimit) return text;
    }
    return squeezed(code);
}

std::string with_origins(const Code& code) {
    std::string text;
    const CodeLine* before = nullptr;
    for (const CodeLine& line : code) {
        // A #line in a branch that is not taken has no effect, so each branch's end needs another.
        const bool follows_on = before != nullptr && before->file == line.file && before->last + 1 == line.first &&
                                !before->directive().name.starts_with('e');
        if (!follows_on && !line.file.empty()) {
            text += fmt::format("#line {} \"{}\"\n", line.first,
                                with_replaced(with_replaced(line.file, "\\", "\\\\"), "\"", "\\\""));
        }
        text += line.text + '\n';
        before = &line;
    }
    return text;
}

}  // namespace petri::cpp
